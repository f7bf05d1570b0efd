package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Entry;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The software that is being upgraded, as far as its release notes tell. This decides whether a flag in the user's
 * files belongs to that software, or to another program with a flag of the same name.
 *
 * @param words the words in the names of the software's project and repository
 * @param componentWords the words in the names of all components that the notes mention
 * @param isKnown whether the software's repository is known. A project's name in relnotes.yaml may be anything, so it
 *     is not enough
 */
record Product(Set<String> words, Set<String> componentWords, boolean isKnown) {
    /** Two words that start with this many equal letters are taken for one name, as "kubelet" and "kubernetes" are. */
    private static final int SHARED_LETTERS = 4;

    /**
     * Words such as "server" and "operator" are in the names of so many programs that sharing one does not show two
     * programs to be related.
     */
    private static final Set<String> COMMON_WORDS = Set.of(
            "server",
            "controller",
            "operator",
            "exporter",
            "manager",
            "proxy",
            "agent",
            "bin",
            "usr",
            "local",
            "docker",
            "registry",
            "com",
            "library",
            "helm",
            "chart",
            "charts");

    /** A name in a flag or an address does not tell which program runs: "curl http://rocket" is not rocket. */
    private static final Pattern FLAG_OR_ADDRESS = Pattern.compile("(?<!\\S)-\\S*+|https?://\\S*+");

    static Product of(ProjectDiff project) {
        Set<String> repositories = new HashSet<>();
        Set<String> words = new HashSet<>();
        Set<String> componentWords = new HashSet<>();
        for (Entry entry : project.releases().stream()
                .flatMap(release -> release.entries().stream())
                .toList()) {
            entry.prs().stream().flatMap(pr -> Stream.ofNullable(pr.repo())).forEach(repositories::add);
            entry.components().forEach(component -> componentWords.addAll(wordsOf(component)));
        }
        String name = project.diff().project();
        if (name != null) {
            words.addAll(wordsOf(lastPart(name)));
        }
        repositories.forEach(repository -> words.addAll(wordsOf(lastPart(repository))));
        return new Product(words, componentWords, !repositories.isEmpty() || (name != null && name.contains("/")));
    }

    /**
     * Whether a flag in the user's file may belong to the upgraded software. It is false only if the file shows that
     * the flag goes to something else: another component, such as rocket-scheduler when the change is about
     * rocket-agent, or a program with an unrelated name.
     *
     * @param text the value or the line that has the flag, which may name the program too
     */
    boolean mayOwn(Wanted flag, Place place, String text) {
        List<String> names = place.programs().stream().map(Product::lastPart).toList();
        // In release notes, a component with a hyphen, such as rocket-agent, is taken to be a program. One such as
        // "config" or "ui" is only a topic.
        List<String> components = flag.components().stream()
                .filter(name -> name.matches("\\w++-[\\w-]++"))
                .toList();
        boolean runsComponent = components.stream()
                .anyMatch(component -> names.stream().anyMatch(name -> ("-" + component).endsWith("-" + name)));
        if (names.isEmpty() || runsComponent) {
            return true;
        }
        if (components.stream().anyMatch(component -> names.stream().anyMatch(name -> areSiblings(component, name)))) {
            return false;
        }
        if (!isKnown && components.isEmpty()) {
            return true;
        }
        // If the change is about one program, such as rocket-agent, the names of the project's other components are not
        // used to recognise that program in the user's file.
        Set<String> own = new HashSet<>(words);
        own.addAll(components.isEmpty() ? componentWords : wordsOf(String.join(" ", components)));
        List<String> inEntry = wordsOf(flag.item().text().replace(flag.subject(), ""));
        String around = String.join(" ", place.programs()) + " "
                + FLAG_OR_ADDRESS.matcher(text).replaceAll("");
        return wordsOf(around).stream().anyMatch(word -> resembles(word, own))
                || names.stream().anyMatch(inEntry::contains);
    }

    /**
     * Whether a word, such as "rocketd", equals or resembles the name of the upgraded software or of one of its
     * components.
     */
    boolean isNamed(String word) {
        return resembles(word, words) || resembles(word, componentWords);
    }

    private static boolean resembles(String word, Set<String> names) {
        return names.stream().anyMatch(name -> word.contains(name) || name.regionMatches(0, word, 0, SHARED_LETTERS));
    }

    private static boolean areSiblings(String component, String program) {
        return program.startsWith(component.substring(0, component.indexOf('-') + 1));
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    private static List<String> wordsOf(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[^a-z\\d]++"))
                .filter(word -> word.length() > 2 && !COMMON_WORDS.contains(word))
                .toList();
    }
}
