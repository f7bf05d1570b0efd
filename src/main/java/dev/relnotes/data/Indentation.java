package dev.relnotes.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Two-space JSON layout. Half of the output is layout, so unlike Jackson's own printer this encodes each piece once. */
final class Indentation implements PrettyPrinter {
    private static final SerializedString COLON = new SerializedString(": ");

    private final List<SerializedString> firstLines = new ArrayList<>();
    private final List<SerializedString> nextLines = new ArrayList<>();
    private int depth;

    private void open(JsonGenerator out, char bracket) throws IOException {
        out.writeRaw(bracket);
        depth++;
        while (firstLines.size() <= depth) {
            String line = "\n" + "  ".repeat(firstLines.size());
            firstLines.add(new SerializedString(line));
            nextLines.add(new SerializedString("," + line));
        }
    }

    private void close(JsonGenerator out, char bracket, int members) throws IOException {
        depth--;
        if (members > 0) {
            out.writeRaw(firstLines.get(depth));
        }
        out.writeRaw(bracket);
    }

    @Override
    public void writeRootValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw('\n');
    }

    @Override
    public void writeStartObject(JsonGenerator out) throws IOException {
        open(out, '{');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
        out.writeRaw(firstLines.get(depth));
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(COLON);
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        out.writeRaw(nextLines.get(depth));
    }

    @Override
    public void writeEndObject(JsonGenerator out, int members) throws IOException {
        close(out, '}', members);
    }

    @Override
    public void writeStartArray(JsonGenerator out) throws IOException {
        open(out, '[');
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
        beforeObjectEntries(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        writeObjectEntrySeparator(out);
    }

    @Override
    public void writeEndArray(JsonGenerator out, int members) throws IOException {
        close(out, ']', members);
    }
}
