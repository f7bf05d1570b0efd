package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import dev.relnotes.model.Output;
import java.io.IOException;
import java.io.Writer;

/** Sets Jackson up to write JSON, YAML or JSON Lines. */
final class Generators {
    interface Body {
        void writeTo(JsonGenerator out) throws IOException;
    }

    private Generators() {}

    static void write(Output output, Writer writer, Body body) throws IOException {
        try (JsonGenerator out = open(output, new EscapingWriter(writer))) {
            body.writeTo(out);
            if (output == Output.JSON) {
                out.writeRaw('\n');
            }
        }
    }

    private static JsonGenerator open(Output output, Writer writer) throws IOException {
        if (output == Output.YAML) {
            return Yaml.open(writer);
        }
        JsonGenerator out = new JsonFactoryBuilder()
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .rootValueSeparator("")
                .build()
                .createGenerator(writer);
        return output == Output.JSON ? out.setPrettyPrinter(twoSpaces()) : out;
    }

    /** This is a class of its own so that a run that writes JSON loads no YAML class. */
    private static final class Yaml {
        static JsonGenerator open(Writer writer) throws IOException {
            // Jackson quotes every string in the YAML output, so that "1.10" and "no" are not read back as a number and
            // a boolean.
            return YAMLFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                    .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                    .disable(YAMLGenerator.Feature.SPLIT_LINES)
                    .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                    .build()
                    .createGenerator(writer);
        }
    }

    private static PrettyPrinter twoSpaces() {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(indenter).withArrayIndenter(indenter);
    }
}
