package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;

/** The form of a Helm value, regardless of its content: a single value, a list or a map. */
enum Shape {
    SCALAR("a single value"),
    LIST("a list"),
    MAP("a map"),
    NONE("nothing");

    final String words;

    Shape(String words) {
        this.words = words;
    }

    static Shape of(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> MAP;
            case ARRAY -> LIST;
            case NULL, MISSING -> NONE;
            default -> SCALAR;
        };
    }
}
