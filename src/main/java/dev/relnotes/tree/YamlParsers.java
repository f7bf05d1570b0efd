package dev.relnotes.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.NodeEvent;

/** Opens YAML parsers. It is a class of its own so that a run that reads only JSON never loads the YAML library. */
final class YamlParsers {
    private YamlParsers() {}

    static JsonParser open(String text) throws IOException {
        LoaderOptions options = new LoaderOptions();
        // The library's own size limit is lifted, because --max-input was checked when the text was read.
        options.setCodePointLimit(Integer.MAX_VALUE);
        YAMLFactory factory = new YAMLFactory(YAMLFactory.builder().loaderOptions(options)) {
            private static final long serialVersionUID = 1;

            @Override
            protected YAMLParser _createParser(Reader reader, IOContext context) {
                return new YAMLParser(context, _parserFeatures, _yamlParserFeatures, options, _objectCodec, reader) {
                    /** Returns any value's anchor. Jackson misses it on a scalar, as in {@code a: &x 1}. */
                    @Override
                    public @Nullable String getObjectId() {
                        return _lastEvent instanceof NodeEvent node ? node.getAnchor() : null;
                    }
                };
            }
        };
        return factory.createParser(text);
    }

    static boolean atAlias(JsonParser parser) {
        return ((YAMLParser) parser).isCurrentAlias();
    }
}
