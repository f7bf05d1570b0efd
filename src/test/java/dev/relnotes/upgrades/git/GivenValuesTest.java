package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.upgrades.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GivenValuesTest {
    @TempDir
    Path folder;

    private Usage given(String files, String... names) {
        new Repo(folder).write(files);
        List<String> paths =
                Stream.of(names).map(name -> folder.resolve(name).toString()).toList();
        return GivenValues.in(paths, "web", ReadOptions.builder().build());
    }

    private static List<List<String>> keys(Usage usage) {
        return usage.installations().stream()
                .map(layers -> layers.stream()
                        .flatMap(layer -> layer.fields().keySet().stream())
                        .toList())
                .toList();
    }

    @Test
    void namedFilesAreLayersInTheirOrderAndAManifestIsNone() {
        String files = "== z.yaml\nz: 1\n== a.json\n{\"a\": 1}\n== pod.yaml\nkind: Pod\nmetadata: {}\n== bad.yaml\n[\n";
        Usage usage = given(files, "z.yaml", "a.json", "pod.yaml", "bad.yaml");
        assertEquals(List.of(List.of("z", "a")), keys(usage));
        assertEquals(
                folder.resolve("z.yaml"),
                Path.of(usage.installations().get(0).get(0).origin()));
        assertEquals(1, usage.brokenValues().size());
    }

    @Test
    void aReleaseInAFolderGivesItsOwnValues() {
        assertEquals(List.of(List.of("port")), keys(given("""
                == a/Chart.yaml
                dependencies: [{name: web, version: 1.0.0}]
                == a/values.yaml
                web: {port: 1}
                == b/values.yaml
                other: 1
                """, ".")));
    }

    @Test
    void withoutAReleaseEachValuesFileOfNoOtherChartIsAnInstallation() {
        assertEquals(List.of(List.of("dev"), List.of("prod")), keys(given("""
                == a/Chart.yaml
                dependencies: [{name: db, version: 1.0.0}]
                == a/values.yaml
                db: {port: 1}
                == b/dev-values.yaml
                dev: 1
                == b/values-prod.yaml
                prod: 1
                == b/other.yaml
                other: 1
                """, ".")));
    }

    @Test
    void aNamedTemplateOfValuesIsALayerToo() {
        String files = "== a.yaml\na: 1\n== b.yaml.gotmpl\nb: {{ .Environment.Name }}\n";
        assertEquals(List.of(List.of("a", "b")), keys(given(files, "a.yaml", "b.yaml.gotmpl")));
    }
}
