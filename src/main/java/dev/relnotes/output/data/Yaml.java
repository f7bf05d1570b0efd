package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import java.io.IOException;
import java.io.Writer;

/** The YAML generator has a class of its own, so that a run that writes JSON never loads the YAML library. */
final class Yaml {
    private Yaml() {}

    /** Every string is quoted, so that 1.10 and "no" stay strings. */
    static JsonGenerator generator(Writer writer) throws IOException {
        return YAMLFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .disable(YAMLGenerator.Feature.SPLIT_LINES)
                .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                .build()
                .createGenerator(writer);
    }
}
