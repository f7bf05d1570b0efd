package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the versions of Terraform's providers, modules and {@code helm_release} resources, and those of the providers
 * in Terraform's lock file.
 */
final class TerraformBlocks implements Shape {
    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        if (!file.isHcl() || file.documents().isEmpty()) {
            return List.of();
        }
        Value top = file.documents().get(0);
        Stream<Value> required = top.at("terraform").each().stream()
                .flatMap(terraform -> terraform.at("required_providers").each().stream())
                .flatMap(providers -> providers.children().stream());
        return Stream.of(
                        Stream.concat(required, blocks(top.at("provider"))).flatMap(TerraformBlocks::provider),
                        blocks(top.at("module")).flatMap(module -> module(module, revision)),
                        helmReleases(top).flatMap(release -> release(release, revision)))
                .flatMap(Function.identity())
                .toList();
    }

    static Stream<Value> helmReleases(Value top) {
        return blocks(top.at("resource").at("helm_release"));
    }

    /** Finds the Terraform module or resource block that contains the given line. */
    static Optional<Value> blockAt(Value top, int line) {
        Stream<Value> resources = top.at("resource").children().stream().flatMap(TerraformBlocks::blocks);
        return Stream.concat(blocks(top.at("module")), resources)
                .filter(block -> Regions.of(block).contains(line))
                .findFirst();
    }

    /**
     * Returns the Terraform blocks of one type, such as all "module" blocks. Each block is named by its last label,
     * such as "db" for {@code module "db"}.
     */
    private static Stream<Value> blocks(Value byLabel) {
        return Trees.fields(byLabel).values().stream().flatMap(named -> named.each().stream());
    }

    /**
     * Reads a Terraform provider's version from {@code aws = { source = "...", version = "..." }}, from {@code aws =
     * "~> 5.0"} or from a provider block.
     */
    private static Stream<Pinned> provider(Value provider) {
        String name = provider.name();
        String implied = name.contains("/") ? name : "hashicorp/" + name;
        Upstream upstream =
                Upstream.terraform(Update.Type.PROVIDER, Objects.requireNonNullElse(provider.find("source"), implied));
        String folder = RepoPaths.folder(provider.origin());
        return Pinned.at(
                provider.isMapping() ? provider.at("version") : provider, upstream, RepoPaths.name(folder), setup -> {
                    setup.include(provider);
                    includeBlocksOf(RepoPaths.name(name), folder, setup);
                });
    }

    /**
     * Counts as a Terraform provider's configuration its own block and the blocks of its resources, such as {@code
     * aws_vpc}, in a folder and its subfolders.
     */
    private static void includeBlocksOf(String provider, String folder, Setup setup) {
        String prefix = provider.replaceFirst("-beta$", "");
        List<RepoFile> files = setup.revision().pathsUnder(folder).stream()
                .filter(path -> path.endsWith(".tf") || path.endsWith(".tofu"))
                .map(setup.revision()::file)
                .filter(file -> file.text().contains(prefix))
                .toList();
        files.stream().filter(file -> file.problem() != null).forEach(file -> setup.include(file.path()));
        for (Value top :
                files.stream().flatMap(file -> file.documents().stream()).toList()) {
            top.at("provider").at(provider).each().forEach(setup::include);
            Stream.of("resource", "data", "ephemeral")
                    .flatMap(kind -> Trees.fields(top.at(kind)).values().stream())
                    .filter(type -> (type.name() + "_").startsWith(prefix + "_"))
                    .flatMap(TerraformBlocks::blocks)
                    .forEach(setup::include);
        }
    }

    private static Stream<Pinned> module(Value module, Revision revision) {
        Upstream upstream = Upstream.terraform(Update.Type.MODULE, Trees.text(module, "source"));
        return Pinned.at(version(module, revision), upstream, module.name(), setup -> setup.include(module));
    }

    private static Stream<Pinned> release(Value release, Revision revision) {
        String repository = Objects.toString(
                TerraformVariables.resolved(release.at("repository"), revision).content(), "");
        Value chart = TerraformVariables.resolved(release.at("chart"), revision);
        boolean isLiteral = chart.type() == Value.Type.STRING;
        Upstream upstream = isLiteral && !repository.matches("(?:var|local|each|data)\\..*")
                ? Upstream.chart(repository, chart.text())
                : new Upstream(Update.Type.CHART, release.name(), null);
        return Pinned.at(
                version(release, revision),
                upstream,
                release.name(),
                setup -> TerraformValues.add(release, setup.installation(), setup));
    }

    /**
     * Returns the version of a Terraform block, with variables resolved. An expression that cannot be resolved is
     * written as {@code ${...}}, so that it is treated like any other template.
     */
    private static Value version(Value block, Revision revision) {
        Value version = TerraformVariables.resolved(block.at("version"), revision);
        if (version.type() != Value.Type.COMPUTED) {
            return version;
        }
        String written =
                revision.file(version.origin()).line(version.textLine()).replaceAll("\\s", "");
        return new Value(version.origin(), version.textLine(), "version", "${" + written + "}");
    }
}
