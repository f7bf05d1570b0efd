package dev.relnotes.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.OutputStream;
import org.yaml.snakeyaml.LoaderOptions;

/** The only class that names the YAML library, so that a run without YAML never loads it. */
final class Yaml {
    private Yaml() {}

    /** Every string is quoted, so that 1.10 and "no" stay strings. */
    static JsonGenerator generator(OutputStream stream) throws IOException {
        return YAMLFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .disable(YAMLGenerator.Feature.SPLIT_LINES)
                .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                .build()
                .createGenerator(stream);
    }

    static JsonParser parser(String text) throws IOException {
        LoaderOptions options = new LoaderOptions();
        // The size limit was applied when the input was read.
        options.setCodePointLimit(Integer.MAX_VALUE);
        return YAMLFactory.builder().loaderOptions(options).build().createParser(text);
    }

    static boolean atAlias(JsonParser parser) {
        return ((YAMLParser) parser).isCurrentAlias();
    }
}
