package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.relnotes.model.Output;
import java.io.IOException;
import java.io.OutputStream;

/** Opens a streaming generator for an output. */
final class Generators {
    /** Writes a document. */
    interface Body {
        void writeTo(JsonGenerator out) throws IOException;
    }

    private Generators() {}

    static void write(Output output, OutputStream stream, Body body) throws IOException {
        OutputStream safe = new EscapingStream(stream);
        try (JsonGenerator out = output == Output.YAML ? Yaml.generator(safe) : json(safe, output == Output.JSON)) {
            body.writeTo(out);
            if (output == Output.JSON) {
                out.writeRaw('\n');
            }
        }
        safe.flush();
    }

    private static JsonGenerator json(OutputStream stream, boolean pretty) throws IOException {
        JsonGenerator out = new JsonFactoryBuilder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .rootValueSeparator("")
                .build()
                .createGenerator(stream);
        return pretty ? out.setPrettyPrinter(twoSpaces()) : out;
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
