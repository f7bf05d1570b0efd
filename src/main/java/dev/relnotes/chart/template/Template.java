package dev.relnotes.chart.template;

import java.util.List;
import java.util.Map;

/**
 * One parsed Go template file: the body that it renders, and the named templates that it declares with {@code define}
 * or {@code block}.
 */
record Template(List<Node> body, Map<String, List<Node>> definitions) {}
