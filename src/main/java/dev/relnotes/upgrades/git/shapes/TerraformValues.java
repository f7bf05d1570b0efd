package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.List;
import java.util.Objects;

/**
 * Reads the Helm values of a Terraform {@code helm_release}: first each item of {@code values}, then its {@code set}
 * blocks.
 */
final class TerraformValues {
    private TerraformValues() {}

    static void add(Value release, Installation installation, Setup setup) {
        setup.include(release);
        addValues(release.at("values"), installation, setup);
        for (String key : List.of("set", "set_list", "set_sensitive")) {
            release.at(key).each().forEach(installation::set);
            release.at("dynamic").at(key).each().forEach(block -> installation.unread(block, "are computed"));
        }
    }

    private static void addValues(Value values, Installation installation, Setup setup) {
        if (!(values.content() instanceof Value.Items items)) {
            Value resolved = TerraformVariables.resolved(values, setup.revision());
            if (resolved.isMapping()) {
                setup.include(resolved);
            }
            installation.inline(resolved);
            return;
        }
        String function = values.type() == Value.Type.LIST ? "concat" : Objects.toString(items.function(), "");
        switch (function) {
            case "concat", "merge", "yamlencode", "jsonencode" ->
                items.values().forEach(item -> addValues(item, installation, setup));
            case "file", "templatefile" ->
                items.values().stream().limit(1).forEach(path -> addFile(path, installation));
            default -> installation.unread(values, "are computed");
        }
    }

    private static void addFile(Value path, Installation installation) {
        String relative = Objects.toString(path.content(), "").replaceFirst("^\\$\\{path\\.\\w++}/", "");
        installation.file(path, relative, RepoPaths.folder(path.origin()));
    }
}
