package dev.relnotes.chart.template;

import java.util.List;
import java.util.Map;

/** One parsed file: what it renders, and the templates that it names with {@code define} or {@code block}. */
record Template(List<Node> body, Map<String, List<Node>> definitions) {}
