package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.HclReader;
import dev.relnotes.tree.Value;
import java.util.Set;

/**
 * Reads the user's files in HCL, the language of Terraform, and in Grafana Alloy's similar language, so that they can
 * be searched.
 */
final class Hcl implements FileKind {
    /**
     * The Terraform keywords that are left out of a key's path, so that the attributes in {@code dynamic "rule" {
     * content { ... } }} count as standing directly under "rule".
     */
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

    /**
     * Reads the Terraform resources of one type. The name that the user gives a resource is left out of the path of its
     * keys, so that "acme_pad.slope" in the release notes matches in any acme_pad resource.
     */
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
