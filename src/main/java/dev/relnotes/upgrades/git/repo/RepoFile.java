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

/** One file of the user's repository. It is parsed when its documents are first asked for. */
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

    /** Reads the file at a location on disk, and gives it the path by which it is known. */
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

    /** Whether a path names documentation, whose versions only describe what other files pin. */
    public static boolean isProse(String path) {
        return PROSE.matcher(path).matches();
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

    /** The text, which is empty for a file that is absent or unreadable. */
    public String text() {
        return text;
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
        return YAML.matcher(name()).matches();
    }

    public boolean isHcl() {
        return HCL.matcher(name()).matches();
    }

    /** Whether the file has template actions, so that it need not be valid YAML until it is rendered. */
    public boolean isTemplate() {
        return isYaml() && (text.replace("${{", "").contains("{{") || text.contains("{%") || text.contains("%{"));
    }

    /** The documents of a YAML or HCL file. Any other file has none, and neither has one that does not parse. */
    public List<Value> documents() {
        if (documents == null) {
            documents = parsed();
        }
        return documents;
    }

    /** Why the file cannot be read or parsed, or null if it can. It never quotes the file. */
    public @Nullable String problem() {
        documents();
        return problem;
    }

    /** Whether its problem is that it is not text, as with a file that git-crypt has locked. */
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
