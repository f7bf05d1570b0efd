package dev.relnotes.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import org.yaml.snakeyaml.LoaderOptions;

/** Apart from the reader, so that a run without YAML never loads that library. */
final class YamlParsers {
    private YamlParsers() {}

    static JsonParser open(String text) throws IOException {
        LoaderOptions options = new LoaderOptions();
        // The size limit was applied when the input was read.
        options.setCodePointLimit(Integer.MAX_VALUE);
        return YAMLFactory.builder().loaderOptions(options).build().createParser(text);
    }

    static boolean atAlias(JsonParser parser) {
        return ((YAMLParser) parser).isCurrentAlias();
    }
}
