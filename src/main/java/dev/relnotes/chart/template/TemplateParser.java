package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Expression.Assignment;
import dev.relnotes.chart.template.Expression.Call;
import dev.relnotes.chart.template.Expression.Literal;
import dev.relnotes.chart.template.Node.Keyword;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses the text and the blocks of a Go template. {@link ExpressionParser} parses the expressions between the double
 * braces.
 */
final class TemplateParser {
    private static final Node BLANK = new Node.Text(true);
    private static final Node WORDS = new Node.Text(false);

    /** What ended a block of a Go template: an {@code end}, an {@code else}, or the end of the file. */
    private enum Stop {
        END,
        ELSE,
        END_OF_FILE
    }

    private record Run(List<Node> nodes, Stop stop) {}

    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final Map<String, List<Node>> definitions = new LinkedHashMap<>();

    private TemplateParser(Cursor cursor) {
        this.cursor = cursor;
        this.expressions = new ExpressionParser(cursor);
    }

    /** Parses a Go template. If the syntax is wrong, it throws a RelnotesException that names the file and the line. */
    static Template parse(String file, String text) {
        TemplateParser parser = new TemplateParser(new Cursor(file, text));
        Run run = parser.run();
        if (run.stop() != Stop.END_OF_FILE) {
            throw parser.cursor.error("an 'end' or an 'else' belongs to no block");
        }
        return new Template(run.nodes(), parser.definitions);
    }

    private Run run() {
        List<Node> nodes = new ArrayList<>();
        while (openAction(nodes)) {
            int start = cursor.position();
            String word = cursor.takeWord();
            switch (word) {
                case "end" -> {
                    closeAction();
                    return new Run(nodes, Stop.END);
                }
                case "else" -> {
                    return new Run(nodes, Stop.ELSE);
                }
                case "if" -> nodes.add(branch(Keyword.IF));
                case "with" -> nodes.add(branch(Keyword.WITH));
                case "range" -> nodes.add(range());
                case "define" -> define();
                case "template" -> nodes.add(call(name()));
                case "block" -> nodes.add(block());
                case "break", "continue" -> {
                    closeAction();
                    nodes.add(new Node.Jump());
                }
                default -> {
                    cursor.moveTo(start);
                    nodes.add(new Node.Action(pipeline()));
                }
            }
        }
        return new Run(nodes, Stop.END_OF_FILE);
    }

    /**
     * Adds a Go template's plain text up to the next opening braces, and moves past those braces. Returns false if the
     * file has no further expression.
     */
    private boolean openAction(List<Node> nodes) {
        while (true) {
            String text = cursor.takeUntil("{{");
            boolean opened = cursor.take("{{");
            boolean trims = Character.isWhitespace(cursor.peek(1)) && cursor.take("-");
            if (!text.isBlank()) {
                nodes.add(WORDS);
            } else if (!text.isEmpty() && !trims) {
                nodes.add(BLANK);
            }
            cursor.skipSpace();
            if (!cursor.take("/*")) {
                return opened;
            }
            cursor.takeUntil("*/");
            if (!cursor.take("*/")) {
                throw cursor.error("a comment is not closed");
            }
            closeAction();
        }
    }

    private void closeAction() {
        cursor.skipSpace();
        if (cursor.take("-}}")) {
            cursor.skipSpace();
        } else if (!cursor.take("}}")) {
            throw cursor.error("an action is not closed");
        }
    }

    private Expression pipeline() {
        Expression pipeline = expressions.pipeline();
        closeAction();
        return pipeline;
    }

    private Node branch(Keyword keyword) {
        Expression condition = pipeline();
        Run body = nestedRun();
        return new Node.Branch(keyword, condition, body.nodes(), otherwise(body), Guards.of(condition, body.nodes()));
    }

    private Node range() {
        Expression header = pipeline();
        Run body = nestedRun();
        if (header instanceof Assignment assignment) {
            return new Node.Range(assignment.variables(), assignment.value(), body.nodes(), otherwise(body));
        }
        return new Node.Range(List.of(), header, body.nodes(), otherwise(body));
    }

    private List<Node> otherwise(Run body) {
        if (body.stop() == Stop.END) {
            return List.of();
        }
        cursor.skipSpace();
        if (cursor.atActionEnd()) {
            closeAction();
            return runToEnd();
        }
        int outerDepth = cursor.depth();
        cursor.descend();
        Node chained = switch (cursor.takeWord()) {
            case "if" -> branch(Keyword.IF);
            case "with" -> branch(Keyword.WITH);
            default -> throw cursor.error("only 'if' or 'with' may follow 'else'");
        };
        cursor.returnTo(outerDepth);
        return List.of(chained);
    }

    private Run nestedRun() {
        int outerDepth = cursor.depth();
        cursor.descend();
        Run run = run();
        if (run.stop() == Stop.END_OF_FILE) {
            throw cursor.error("a block has no 'end'");
        }
        cursor.returnTo(outerDepth);
        return run;
    }

    private List<Node> runToEnd() {
        Run run = nestedRun();
        if (run.stop() != Stop.END) {
            throw cursor.error("an 'else' is out of place");
        }
        return run.nodes();
    }

    private Literal name() {
        cursor.skipSpace();
        if (expressions.operand() instanceof Literal name) {
            return name;
        }
        throw cursor.error("a template's name must be in quotes");
    }

    private void define() {
        Literal name = name();
        closeAction();
        definitions.put(name.text(), runToEnd());
    }

    private Node block() {
        Literal name = name();
        Node call = call(name);
        definitions.put(name.text(), runToEnd());
        return call;
    }

    /**
     * Parses a Go template's {@code template "name" .} as the call {@code include "name" .}, since both use the same
     * values.
     */
    private Node call(Literal name) {
        cursor.skipSpace();
        Expression argument = cursor.atActionEnd() ? new Call("nil", List.of()) : expressions.pipeline();
        closeAction();
        return new Node.Action(new Call("include", List.of(name, argument)));
    }
}
