package dev.relnotes.review.scan;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/**
 * Decides whether a key, or a word in a value, in the user's configuration is a name that the release notes mention.
 */
final class ConfigRules {
    /**
     * The keys that most Kubernetes objects have, such as "metadata", and those that refer to another object. A key
     * such as "name" under them is not a setting of the upgraded software.
     */
    private static final List<String> BOILERPLATE =
            List.of("metadata", "containers", "selector", "volumes", "sourceref", "chartref", "subjects");

    /**
     * How many characters before and after a flag in the user's configuration are searched for the name of the program
     * that the flag is given to.
     */
    private static final int NEARBY = 200;

    private ConfigRules() {}

    static boolean isKey(Wanted wanted, Place parent, String key, String value) {
        if (!wanted.hasCaseOf(key) || !isInItsResource(wanted, parent)) {
            return false;
        }
        String path = parent.below(key).path();
        if (wanted.isFlag()) {
            // A configuration file may set the flag "--fuel-port" with the key "fuel_port". A key of one word, such as
            // "port", is too common to be taken for the flag "--port".
            boolean isTelling = key.startsWith("-") || wanted.name().text().matches(".*[._].*");
            boolean isNamed = wanted.name().ends(path) || isFlagAsKey(wanted, key) || isFlagAsVariable(wanted, key);
            return isTelling && isNamed && wanted.product().mayOwn(wanted, parent, parent.path());
        }
        if (wanted.isOrdinaryWord()) {
            // In a key such as "console/debug", the part after the slash is the user's own label, so only "console" is
            // compared with the name in the release notes.
            String bare = parent.below(key.replaceFirst("^(\\w++)/.*", "$1")).path();
            boolean isNamed = wanted.name().ends(bare) || isParent(wanted, bare);
            return isNamed && wanted.hasItsValue(value) && isInItsContext(wanted, parent);
        }
        boolean isNamed = isParent(wanted, path)
                || endsAtLevelOf(wanted, parent.path(), Wanted.key(key))
                || isFlagAsKey(wanted, key)
                || wanted.shortens(path);
        // A note about "the p2p package" is about a library's code, and not about the section "p2p".
        return isNamed && !wanted.item().text().contains(wanted.subject() + " package ");
    }

    /** In release notes, "tank.*" means everything under the key "tank", so that key itself matches. */
    private static boolean isParent(Wanted wanted, String path) {
        return wanted.name().text().endsWith(".*") && wanted.name().ends(path + ".");
    }

    /**
     * Whether a value in the user's configuration is an ordinary word that the release notes name. It counts only under
     * the key that the notes name, as in "steam is no longer a choice for engine", or as a type: "the console sink"
     * matches {@code sinks.out.type: console}.
     */
    static boolean isChoice(Wanted wanted, Place parent, String key, String value) {
        boolean isInContext = wanted.contexts().contains(Wanted.key(key))
                || (key.equals("type") && isListedUnderItsNoun(wanted, parent));
        return isInContext && wanted.subject().equals(value.replaceAll("[\"'\\s]", ""));
    }

    private static boolean isListedUnderItsNoun(Wanted wanted, Place parent) {
        return isBelowContext(wanted, parent)
                || Stream.of(parent.path().split("\\.", -1))
                        .anyMatch(level -> level.matches("[a-z]{3,}s") && wanted.isCalled(level + "?\\b"));
    }

    /**
     * Whether a word in a value of the user's configuration is a name from the release notes.
     *
     * @param word the word, and where it stands in the text
     */
    static boolean isWord(Wanted wanted, Place place, String text, MatchResult word) {
        String written = word.group();
        String name = Wanted.key(written.replaceFirst("^[-./]++", "").replaceFirst("[./]$", ""));
        if (wanted.isFlag()) {
            boolean isNamed = written.startsWith("-") ? wanted.name().isAllOf(name) : isFlagAsVariable(wanted, written);
            String nearby =
                    text.substring(Math.max(0, word.start() - NEARBY), Math.min(text.length(), word.end() + NEARBY));
            return isNamed && wanted.product().mayOwn(wanted, place, place.path() + " " + nearby);
        }
        if (!wanted.hasCaseOf(written)) {
            return false;
        }
        if (place.resource() != null && !wanted.resources().isEmpty()) {
            return isReference(wanted, name);
        }
        if (wanted.isOrdinaryWord()) {
            boolean isSelector =
                    Stream.of("=\"", "=~", "!=\"", "!~").anyMatch(sign -> text.startsWith(sign, word.end()));
            return isSelector && wanted.name().isAllOf(name) && wanted.isCalled("label");
        }
        if (written.startsWith("-") && !wanted.name().hasLevels()) {
            return wanted.name().isAllOf(name);
        }
        // In a value, a hyphen does not match an underscore in the release notes: the image "rocket-agent" is not the
        // metric "rocket_agent".
        if (wanted.subject().contains("_") && !written.contains("_")) {
            return false;
        }
        return isInWord(wanted, written, name);
    }

    private static boolean isInWord(Wanted wanted, String written, String name) {
        if (wanted.name().hasLevels()) {
            // A name from the release notes may be just the start of the user's value, as "quay.io" is in
            // "quay.io/acme/rocket".
            return endsAtLevelOf(wanted, "", name);
        }
        if (written.contains("/")) {
            // The end of a path is not matched, because a file or folder may have any name. An API version is the
            // exception, such as "v1beta1" in "acme.io/v1beta1".
            return wanted.name().text().matches("v\\d.*") && wanted.name().ends(name);
        }
        // Notes often write the metric "rocket_fuel_total" as "fuel_total", without the program's own name.
        boolean isShortened = wanted.name().isAllOf(name.substring(name.indexOf('_') + 1));
        return wanted.name().ends(name) || (isShortened && (wanted.isCalled("metric") || wanted.isCalled("label")));
    }

    /**
     * Whether a name from the release notes matches a dotted key in the user's file, or its first levels, as "tank"
     * matches the key "tank.size".
     */
    private static boolean endsAtLevelOf(Wanted wanted, String parentPath, String key) {
        for (int end = key.indexOf('.'); end >= 0; end = key.indexOf('.', end + 1)) {
            if (wanted.name().ends(parentPath + "." + key.substring(0, end))) {
                return true;
            }
        }
        return wanted.name().ends(parentPath + "." + key);
    }

    /**
     * Whether a key in the user's file is the setting that the release notes name as a flag with another prefix. The
     * flag "-loader.max-handover-tries" may be the key "max_handover_tries" under "limits". A name of three or more
     * words is taken to be distinctive enough.
     */
    private static boolean isFlagAsKey(Wanted wanted, String key) {
        return key.equals(wanted.name().lastLevel()) && wanted.subject().matches(".*\\.\\w++-\\w++-[\\w-]++");
    }

    /** Many programs read "--fuel-port" from a variable with their own name in front, such as ROCKET_FUEL_PORT. */
    private static boolean isFlagAsVariable(Wanted flag, String written) {
        String ending = "_" + flag.name().text().replace('.', '_').toUpperCase(Locale.ROOT);
        if (!written.endsWith(ending) || ending.lastIndexOf('_') == 0) {
            return false;
        }
        return flag.product()
                .isNamed(
                        written.substring(0, written.length() - ending.length()).toLowerCase(Locale.ROOT));
    }

    /**
     * Whether a Terraform expression such as "acme_pad.north.slope" reads an attribute that the release notes name, on
     * the type of resource that they are about.
     */
    private static boolean isReference(Wanted wanted, String expression) {
        String block = expression.startsWith("data.") ? expression : "resource." + expression;
        return wanted.name().ends(expression) && wanted.isAboutBlock(block.replaceFirst("^(\\w++\\.\\w++)\\..*", "$1"));
    }

    /**
     * If a change in the release notes names a type of Terraform resource, its attributes match only inside blocks of
     * that type.
     */
    private static boolean isInItsResource(Wanted wanted, Place parent) {
        return parent.resource() == null || wanted.resources().isEmpty() || wanted.isAboutBlock(parent.resource());
    }

    /**
     * Whether a key with an ordinary name stands under the parent key that the release notes give it. For "the url of
     * outputs.tower", a key "url" matches only below "tower".
     */
    private static boolean isInItsContext(Wanted wanted, Place parent) {
        if (!wanted.contexts().isEmpty()) {
            return isBelowContext(wanted, parent);
        }
        if (!wanted.resources().isEmpty()) {
            return parent.resource() != null;
        }
        // The top-level keys of a kustomization.yaml, such as "resources", are settings of kustomize.
        boolean isKustomizes = parent.path().equals(".kustomization");
        return wanted.isAboutSetting() && !isKustomizes && BOILERPLATE.stream().noneMatch(parent::isBelow);
    }

    private static boolean isBelowContext(Wanted wanted, Place parent) {
        return wanted.contexts().stream().anyMatch(context -> parent.isBelow(context) || parent.isBelow(context + "s"));
    }
}
