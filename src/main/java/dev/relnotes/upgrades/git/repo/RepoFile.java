package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.tree.HclReader;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file of the user's repository. Its YAML or HCL is parsed only when the content is first asked for. */
public final class RepoFile {
    private static final String TEMPLATE_ENDING = "\\.(?:j2|jinja2?|gotmpl|tmpl|tpl|tftpl)";
    private static final Pattern YAML = Pattern.compile(
            "(?i).*\\.ya?ml(?:" + TEMPLATE_ENDING + ")?|Chart\\.lock|requirements\\.lock|Kustomization");
    private static final Pattern HCL = Pattern.compile(".*\\.(?:tf|tofu|tfvars|hcl)");
    private static final Pattern PROSE =
            Pattern.compile("(?i).*\\.(?:md|mdx|markdown|rst|adoc|html|svg)(?:" + TEMPLATE_ENDING + ")?");
    private static final Pattern LOCK = Pattern.compile(".*[.-]lock(?:\\.\\w++)?|go\\.sum");
    private static final String NOT_TEXT = "it is not text, and may be encrypted";

    private final String path;
    private final String text;
    private @Nullable String problem;
    private @Nullable List<String> lines;
    private @Nullable List<Value> documents;

    private RepoFile(String path, String text, @Nullable String problem) {
        this.path = path;
        this.text = text;
        this.problem = problem;
    }

    static RepoFile of(String path, byte[] bytes) {
        try {
            boolean blank = new String(bytes, StandardCharsets.UTF_8).isBlank();
            return new RepoFile(
                    path, blank ? "" : Decoder.decode(bytes, path).text().replace('\u00a0', ' '), null);
        } catch (RelnotesException e) {
            return unreadable(path, NOT_TEXT);
        }
    }

    /**
     * Reads the file that is at {@code location} on disk. {@code path} is the name that messages and look-ups use for
     * the file.
     */
    static RepoFile read(String path, Path location, ReadOptions options) {
        options.onRead().accept(location);
        try {
            if (Files.size(location) > options.maxInputBytes()) {
                return unreadable(path, "it is over the size limit");
            }
            return of(path, Files.readAllBytes(location));
        } catch (IOException e) {
            return unreadable(path, LocalFiles.cause(e));
        }
    }

    static RepoFile unreadable(String path, String cause) {
        return new RepoFile(path, "", "cannot read " + path + ": " + cause);
    }

    /**
     * Whether a path is that of documentation, such as a README. A version in such a file is only described, and
     * changing it upgrades nothing.
     */
    public static boolean isProse(String path) {
        return PROSE.matcher(path).matches();
    }

    public static boolean hasYamlName(String path) {
        return YAML.matcher(RepoPaths.name(path)).matches();
    }

    public static boolean isLock(String path) {
        return LOCK.matcher(RepoPaths.name(path)).matches();
    }

    public String path() {
        return path;
    }

    public String name() {
        return RepoPaths.name(path);
    }

    public String folder() {
        return RepoPaths.folder(path);
    }

    /** The file's text, which is empty if the file is absent or cannot be read. */
    public String text() {
        return text;
    }

    /** Whether the text has a name with no letter or digit after it, so that "web" is not found in "webhook". */
    public boolean hasName(String name) {
        for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
            int end = at + name.length();
            if (end == text.length() || !Character.isLetterOrDigit(text.charAt(end))) {
                return true;
            }
        }
        return false;
    }

    public List<String> lines() {
        if (lines == null) {
            lines = text.lines().toList();
        }
        return lines;
    }

    /** The text of a line, counted from 1, or "" if there is no such line. */
    public String line(int number) {
        return number <= lines().size() ? lines().get(number - 1) : "";
    }

    public boolean isYaml() {
        return hasYamlName(path);
    }

    public boolean isHcl() {
        return HCL.matcher(name()).matches();
    }

    /**
     * Whether this is a YAML file with template expressions such as {@code {{ .Values.tag }}}, so that it need not be
     * valid YAML until it is rendered.
     */
    public boolean isTemplate() {
        return isYaml() && (text.replace("${{", "").contains("{{") || text.contains("{%") || text.contains("%{"));
    }

    /**
     * The parsed documents of a YAML or HCL file. The list is empty for any other file, and for one that does not
     * parse.
     */
    public List<Value> documents() {
        if (documents == null) {
            documents = parsed();
        }
        return documents;
    }

    /** Says why the file cannot be read or parsed, or returns null if it can. The message never quotes the file. */
    public @Nullable String problem() {
        documents();
        return problem;
    }

    /** Whether the file could not be read because it is not text, as with a file that git-crypt has encrypted. */
    public boolean mayBeEncrypted() {
        return problem != null && problem.endsWith(NOT_TEXT);
    }

    private List<Value> parsed() {
        try {
            if (isYaml()) {
                return YamlReader.maybeTemplate(path, text);
            }
            return isHcl() ? List.of(HclReader.read(path, text)) : List.of();
        } catch (RelnotesException e) {
            problem = e.getMessage();
            return List.of();
        }
    }
}
