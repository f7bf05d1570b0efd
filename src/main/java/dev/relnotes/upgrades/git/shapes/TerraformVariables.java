package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows {@code var.x} and {@code local.x} to the literal that a file in the same Terraform module gives them. */
final class TerraformVariables {
    private static final Pattern REFERENCE = Pattern.compile("(?:\\$\\{)?(var|local)\\.([\\w.-]++)}?");
    private static final Pattern DEFINES = Pattern.compile("(?m)^(?:locals|variable)\\b");

    private TerraformVariables() {}

    /** If a Terraform file defines variables or locals, returns the files of its module, since they may use them. */
    static List<String> usersOf(RepoFile file, Revision revision) {
        boolean defines =
                file.name().endsWith(".tfvars") || DEFINES.matcher(file.text()).find();
        return file.isHcl() && defines
                ? module(file.folder(), revision).map(RepoFile::path).toList()
                : List.of();
    }

    private static Stream<RepoFile> module(String folder, Revision revision) {
        return revision.pathsUnder(folder).stream()
                .filter(path -> RepoPaths.folder(path).equals(folder) && path.matches(".*\\.(?:tf|tofu|tfvars)"))
                .map(revision::file);
    }

    /**
     * Returns the value that a Terraform reference such as {@code var.size} stands for. A value that is not a
     * reference, or whose variable is not defined in the module, is returned unchanged.
     */
    static Value resolved(Value value, Revision revision) {
        Matcher reference = REFERENCE.matcher(Objects.toString(value.content(), ""));
        if (value.type() != Value.Type.COMPUTED || !reference.matches()) {
            return value;
        }
        List<String> keys = List.of(reference.group(2).split("\\.", -1));
        List<RepoFile> files =
                module(RepoPaths.folder(value.origin()), revision).toList();
        Stream<Value> definitions =
                reference.group(1).equals("var") ? variable(keys.get(0), files) : local(keys.get(0), files);
        Value found = definitions
                .filter(definition -> !definition.isNull())
                .findFirst()
                .orElse(value);
        for (String key : keys.subList(1, keys.size())) {
            found = found.at(key);
        }
        return found.isNull() ? value : found;
    }

    private static Stream<Value> local(String name, List<RepoFile> files) {
        return documents(files.stream())
                .flatMap(document -> document.at("locals").each().stream())
                .map(locals -> locals.at(name));
    }

    /**
     * Finds the values of a Terraform variable. Those in terraform.tfvars and *.auto.tfvars, which Terraform loads by
     * itself, come before the variable's default.
     */
    private static Stream<Value> variable(String name, List<RepoFile> files) {
        Stream<RepoFile> loaded =
                files.stream().filter(file -> file.name().matches("(?:terraform|.*\\.auto)\\.tfvars"));
        return Stream.concat(
                documents(loaded).map(document -> document.at(name)),
                documents(files.stream())
                        .flatMap(document -> document.at("variable").at(name).each().stream())
                        .map(block -> block.at("default")));
    }

    private static Stream<Value> documents(Stream<RepoFile> files) {
        return files.flatMap(file -> file.documents().stream());
    }
}
