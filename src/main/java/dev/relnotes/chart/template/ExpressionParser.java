package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Expression.Assignment;
import dev.relnotes.chart.template.Expression.Call;
import dev.relnotes.chart.template.Expression.Dot;
import dev.relnotes.chart.template.Expression.Field;
import dev.relnotes.chart.template.Expression.Literal;
import dev.relnotes.chart.template.Expression.MethodCall;
import dev.relnotes.chart.template.Expression.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the expression between a template's double braces, by the grammar of Go's text/template. */
final class ExpressionParser {
    private final Cursor cursor;

    ExpressionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    /**
     * Parses a Go template's pipeline, such as {@code .Values.name | quote}, up to the closing braces or bracket, which
     * it leaves unread.
     */
    Expression pipeline() {
        cursor.skipSpace();
        int start = cursor.position();
        List<String> variables = new ArrayList<>();
        while (cursor.take("$")) {
            variables.add("$" + cursor.takeWord());
            cursor.skipSpace();
            boolean declares = cursor.take(":=");
            if (declares || cursor.take("=")) {
                return new Assignment(variables, declares, commands());
            }
            if (!cursor.take(",")) {
                break;
            }
            cursor.skipSpace();
        }
        cursor.moveTo(start);
        return commands();
    }

    private Expression commands() {
        int outerDepth = cursor.depth();
        Expression result = command(null);
        while (cursor.take("|")) {
            cursor.skipSpace();
            // Go templates accept a pipeline that ends in "|" with no command after it.
            if (!atCommandEnd()) {
                result = command(result);
            }
        }
        cursor.returnTo(outerDepth);
        return result;
    }

    private boolean atCommandEnd() {
        return cursor.atActionEnd() || cursor.at("|") || cursor.at(")");
    }

    private Expression command(@Nullable Expression piped) {
        cursor.descend();
        cursor.skipSpace();
        boolean startsWithName = Character.isLetter(cursor.peek(0));
        Expression first = operand();
        List<Expression> arguments = new ArrayList<>();
        for (cursor.skipSpace(); !atCommandEnd(); cursor.skipSpace()) {
            arguments.add(operand());
        }
        if (piped != null) {
            arguments.add(piped);
        }
        if (arguments.isEmpty()) {
            return first;
        }
        if (startsWithName && first instanceof Call call) {
            return new Call(call.function(), List.copyOf(arguments));
        }
        return new MethodCall(first instanceof Field method ? method.owner() : first, List.copyOf(arguments));
    }

    /**
     * Parses an operand of a Go template with the fields that follow it, such as {@code $tank.size} or {@code (first
     * .tanks).size}.
     */
    Expression operand() {
        int outerDepth = cursor.depth();
        Expression result = term();
        while (atField()) {
            cursor.descend();
            cursor.next();
            result = new Field(result, cursor.takeWord());
        }
        cursor.returnTo(outerDepth);
        return result;
    }

    private boolean atField() {
        return cursor.at(".") && Cursor.isWordPart(cursor.peek(1)) && !Character.isDigit(cursor.peek(1));
    }

    private Expression term() {
        if (atField()) {
            return new Dot();
        }
        if (atNumber()) {
            return number();
        }
        if (Cursor.isWordPart(cursor.peek(0))) {
            return new Call(cursor.takeWord(), List.of());
        }
        char first = cursor.next();
        return switch (first) {
            case '.' -> new Dot();
            case '$' -> new Variable("$" + cursor.takeWord());
            case '"', '\'' -> quoted(first);
            case '`' -> raw();
            case '(' -> bracketed();
            default -> throw cursor.error("a value is missing, or a character is out of place");
        };
    }

    private boolean atNumber() {
        boolean signOrPoint = "+-.".indexOf(cursor.peek(0)) >= 0;
        return Character.isDigit(cursor.peek(signOrPoint ? 1 : 0));
    }

    private Expression number() {
        StringBuilder number = new StringBuilder();
        while (atNumber() || Cursor.isWordPart(cursor.peek(0)) || cursor.at(".")) {
            number.append(cursor.next());
        }
        return new Literal(number.toString());
    }

    private Expression quoted(char quote) {
        StringBuilder text = new StringBuilder();
        for (char c = cursor.next(); c != quote; c = cursor.next()) {
            if (c == '\n') {
                throw cursor.error("a string is not closed");
            }
            text.append(c == '\\' ? escaped(cursor.next()) : c);
        }
        return new Literal(text.toString());
    }

    /**
     * Decodes the letter after a backslash in a Go template's string. An escape that gives a character by its code is
     * not decoded, because the analysis needs only the names of keys and templates.
     */
    private static char escaped(char letter) {
        return switch (letter) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case '"', '\'', '\\' -> letter;
            default -> Term.Text.HOLE;
        };
    }

    private Expression raw() {
        String text = cursor.takeUntil("`");
        cursor.next();
        return new Literal(text);
    }

    private Expression bracketed() {
        Expression inner = pipeline();
        if (!cursor.take(")")) {
            throw cursor.error("a bracket is not closed");
        }
        return inner;
    }
}
