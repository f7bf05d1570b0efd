package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.HclReader;
import dev.relnotes.tree.Value;
import java.util.Set;

/** HashiCorp's configuration language, which Terraform uses, and Grafana Alloy's, which is much alike. */
final class Hcl implements FileKind {
    /** The attributes in {@code dynamic "rule" { content { ... } }} belong under "rule". */
    private static final Set<String> SYNTAX_KEYS = Set.of("dynamic", "content");

    private static final Set<String> TYPED_BLOCKS = Set.of("resource", "data", "ephemeral");

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        if (!content.hasExtension("tf|tofu|tfvars|hcl|nomad|alloy|river")) {
            return false;
        }
        Value file;
        try {
            file = HclReader.read(content.name(), content.text());
        } catch (RelnotesException broken) {
            return false;
        }
        TreeWalk tree = new TreeWalk(content, listener, SYNTAX_KEYS);
        if (!content.hasExtension("tf|tofu")) {
            tree.walk(file, content.place());
            return true;
        }
        Place top = content.place().inResource("");
        file.fields().forEach((block, value) -> {
            if (TYPED_BLOCKS.contains(block) && value.isMapping()) {
                value.fields()
                        .forEach((type, named) -> resources(type, named, top.inResource(block + "." + type), tree));
            } else {
                listener.key(top, block, "", content.lineInFile(value.line()));
                tree.walk(value, top.below(block));
            }
        });
        return true;
    }

    /** A resource's name is the user's own choice, so it is no key, and "acme_pad.slope" is found in any acme_pad. */
    private static void resources(String type, Value byName, Place place, TreeWalk tree) {
        if (!byName.isMapping()) {
            tree.walk(byName, place.below(type));
            return;
        }
        for (Value resource : byName.fields().values()) {
            tree.listener().key(place, type, "", tree.content().lineInFile(resource.line()));
            tree.walk(resource, place.below(type));
        }
    }
}
