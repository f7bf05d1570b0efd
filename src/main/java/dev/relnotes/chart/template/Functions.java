package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Term.Sequence;
import java.util.ArrayList;
import java.util.List;

/**
 * Models what Helm's template functions do with their arguments. A value is tracked through the functions that only
 * pass it on, such as {@code default} or {@code dict}. Any other function is taken to read all that it is given.
 */
final class Functions {
    private final Recorder recorder;
    private final Containers containers;
    private final TypeTests types;

    Functions(Recorder recorder, Containers containers, TypeTests types) {
        this.recorder = recorder;
        this.containers = containers;
        this.types = types;
    }

    Terms call(String function, List<Terms> arguments) {
        Terms first = at(arguments, 0);
        Terms second = at(arguments, 1);
        return switch (function) {
            case "dict" -> dict(arguments);
            case "list", "tuple" -> Terms.of(new Sequence(arguments));
            case "index", "get" -> index(first, from(arguments, 1));
            case "dig" -> dig(arguments);
            case "hasKey" -> tested(containers.index(first, second));
            case "pick" -> pick(first, from(arguments, 1));
            case "pluck" -> containers.listOf(containers.index(Terms.union(from(arguments, 1)), first));
            case "omit" -> printed(from(arguments, 1), containers.copyOf(first));
            case "deepCopy", "mustDeepCopy" -> containers.copyOf(first);
            case "unset" -> printed(List.of(second), first);
            case "set" -> set(first, second, at(arguments, 2));
            case "merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite" -> merge(first, from(arguments, 1));
            case "first", "mustFirst" -> containers.field(first, "0");
            case "last", "mustLast" -> containers.field(first, Uses.SOME);
            case "append", "mustAppend", "prepend", "mustPrepend", "push" ->
                containers.listOf(visited(first).or(second));
            case "concat", "values", "reverse", "rest", "initial", "compact" ->
                containers.listOf(visited(Terms.union(arguments)));
            case "len", "keys" -> tested(visited(Terms.union(arguments)));
            case "default" -> first.or(chosen(from(arguments, 1)));
            case "coalesce" -> chosen(arguments);
            case "required" -> chosen(List.of(second));
            case "ternary" -> first.or(second).or(tested(at(arguments, 2)));
            case "and" -> logical(arguments, Terms.FALSE);
            case "or" -> logical(arguments, Terms.TRUE);
            case "not" -> TypeTests.not(chosen(arguments));
            case "empty", "all", "any" -> tested(Terms.union(arguments));
            case "kindOf" -> types.nameOf(first, TypeTests.KINDS);
            case "typeOf" -> types.nameOf(first, TypeTests.TYPES);
            case "kindIs" -> types.equal(first, types.nameOf(second, TypeTests.KINDS));
            case "typeIs", "typeIsLike" -> types.equal(first, types.nameOf(second, TypeTests.TYPES));
            case "eq" -> printed(arguments, arguments.size() == 2 ? types.equal(first, second) : Terms.UNKNOWN);
            case "ne" -> printed(arguments, TypeTests.not(types.equal(first, second)));
            case "print", "toString" -> printed(arguments, Strings.join(arguments));
            case "printf" -> printed(arguments, Strings.format(first, from(arguments, 1)));
            case "splitList" -> printed(arguments, Strings.split(first, second));
            case "toYaml",
                    "mustToYaml",
                    "toYamlPretty",
                    "toJson",
                    "mustToJson",
                    "toPrettyJson",
                    "toRawJson",
                    "toToml" -> serialized(first);
            // These Helm functions parse text into a new map, which the template may go on to fill with set or merge.
            case "fromYaml", "fromJson", "mustFromJson" -> printed(arguments, containers.listOf(Terms.UNKNOWN));
            default -> printed(arguments, Terms.UNKNOWN);
        };
    }

    static Terms at(List<Terms> arguments, int position) {
        return position < arguments.size() ? arguments.get(position) : Terms.NONE;
    }

    private static List<Terms> from(List<Terms> arguments, int position) {
        return arguments.subList(Math.min(position, arguments.size()), arguments.size());
    }

    private Terms printed(List<Terms> arguments, Terms result) {
        arguments.forEach(argument -> recorder.use(argument, Use.PRINTED));
        return result;
    }

    private Terms serialized(Terms argument) {
        recorder.use(argument, Use.SERIALIZED);
        return Terms.UNKNOWN;
    }

    private Terms tested(Terms argument) {
        recorder.use(argument, Use.TESTED);
        return Terms.UNKNOWN;
    }

    /**
     * Models a Helm function such as {@code default}, which tests its arguments for emptiness and returns one of them.
     * The result may be any of the arguments.
     */
    private Terms chosen(List<Terms> arguments) {
        Terms any = Terms.union(arguments);
        recorder.use(any, Use.TESTED);
        return any;
    }

    /**
     * Returns the elements of a list or a map that a Helm template loops over. The loop counts as a use of each
     * element's presence, even if its content is never read.
     */
    Terms visited(Terms container) {
        recorder.use(container, Use.TESTED);
        return chosen(List.of(containers.items(container)));
    }

    /**
     * Models the Helm functions {@code and} and {@code or}. {@code deciding} is the value of which one argument is
     * enough to settle the result: false for {@code and}, and true for {@code or}.
     */
    private Terms logical(List<Terms> arguments, Terms deciding) {
        Terms any = chosen(arguments);
        if (any.equals(TypeTests.not(deciding)) && !arguments.contains(Terms.NONE)) {
            return any;
        }
        Terms result = any.or(Terms.UNKNOWN);
        boolean onlyTests = any.all().stream().allMatch(Term.Simple.class::isInstance);
        boolean decided = arguments.contains(deciding) && (onlyTests || deciding.equals(Terms.FALSE));
        return decided ? deciding : result;
    }

    private Terms dict(List<Terms> arguments) {
        Terms dict = Terms.of(containers.newDict());
        for (int i = 0; i < arguments.size(); i += 2) {
            containers.set(dict, arguments.get(i), at(arguments, i + 1));
        }
        return dict;
    }

    private Terms index(Terms container, List<Terms> names) {
        Terms result = container;
        for (Terms name : names) {
            result = containers.index(result, name);
        }
        return result;
    }

    /**
     * Models the Helm function {@code dig}, as in {@code dig "fuel" "port" 80 .Values}, whose last two arguments are a
     * fallback and the map to look in.
     */
    private Terms dig(List<Terms> arguments) {
        int names = arguments.size() - 2;
        if (names < 1) {
            return printed(arguments, Terms.UNKNOWN);
        }
        return index(arguments.get(names + 1), arguments.subList(0, names)).or(arguments.get(names));
    }

    private Terms pick(Terms map, List<Terms> names) {
        List<Terms> pairs = new ArrayList<>();
        for (Terms name : names) {
            pairs.add(name);
            pairs.add(chosen(List.of(containers.index(map, name))));
        }
        return dict(pairs);
    }

    private Terms set(Terms target, Terms name, Terms value) {
        containers.set(target, name, value);
        return target;
    }

    private Terms merge(Terms target, List<Terms> sources) {
        Terms source = Terms.union(sources);
        containers.merge(target, source);
        return target.only(Term.Dict.class).isPresent() ? target : target.or(source);
    }
}
