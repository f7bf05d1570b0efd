package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings that stand away from the line with the version, and settings beside it that are another application's. */
class DistantSettingsTest {
    private static final String RELEASE = """
            == flux.yaml
            kind: HelmRepository
            metadata: {name: acme}
            spec: {url: "https://charts.example/"}
            == base/web.yaml
            kind: HelmRelease
            metadata: {name: web, namespace: site}
            spec:
              chart: {spec: {chart: web, version: «1.0.0|2.0.0», sourceRef: {name: acme}}}
            """;
    private static final String UMBRELLA = """
            == charts/site/Chart.yaml
            dependencies: [{name: web, version: «1.0.0|2.0.0», repository: 'https://charts.example'}]
            """;

    @TempDir
    Path folder;

    @Test
    void eachFolderThatPatchesAReleaseIsAnInstallation() {
        Repo repo = Repo.of(folder, RELEASE + """
                  values: {own: 1}
                == dev/patch.yaml
                kind: HelmRelease
                metadata: {name: web}
                spec: {values: {dev: 1}}
                == other/patch.yaml
                kind: HelmRelease
                metadata: {name: web, namespace: other}
                spec: {values: {other: 1}}
                == pinned/patch.yaml
                kind: HelmRelease
                metadata: {name: web}
                spec: {chart: {spec: {version: 0.9.0}}, values: {pinned: 1}}
                == prod/kustomization.yaml
                patches:
                  - target: {kind: HelmRelease, name: web}
                    patch: |
                      - {op: add, path: /spec/values/fuel/port, value: 1}
                """);
        assertEquals(
                List.of(
                        "own@base/web.yaml:5 dev@dev/patch.yaml:3",
                        "own@base/web.yaml:5 fuel.port@prod/kustomization.yaml:4"),
                repo.values());
    }

    @Test
    void anOverlayCountsOnlyIfItIncludesTheReleaseAndThenItsNamespaceHolds() {
        String patch = "kind: HelmRelease\nmetadata: {name: web}\nspec: {values: {%s: 1}}\n";
        Repo repo = Repo.of(
                folder,
                RELEASE + """
                  valuesFrom: [{kind: ConfigMap, name: v}]
                == base/kustomization.yaml
                namespace: elsewhere
                resources: [web.yaml]
                configMapGenerator: [{name: v, files: [values.yaml]}]
                == base/values.yaml
                generated: 1
                == old/kustomization.yaml
                resources: [../older]
                == prod/kustomization.yaml
                resources: [../base]
                """ + "== old/p.yaml\n" + patch.formatted("old") + "== prod/p.yaml\n"
                        + patch.formatted("prod"));
        assertEquals(List.of("generated prod"), keysOf(repo));
    }

    @Test
    void aConfigMapCountsOnceForEachClusterAndOnlyInItsNamespace() {
        String map = "== %s/map.yaml\nkind: ConfigMap\nmetadata: {name: v, namespace: %s}\n"
                + "data:\n  values.yaml: '%1$s: 1'\n";
        Repo repo = Repo.of(
                folder,
                RELEASE + "  valuesFrom: [{kind: ConfigMap, name: v}]\n" + map.formatted("dev", "site")
                        + map.formatted("db", "db") + map.formatted("prod", "site"));
        assertEquals(List.of("dev@dev/map.yaml:4", "prod@prod/map.yaml:4"), repo.values());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "== charts/site/envs/prod.yaml\nweb: {port: 1}\n",
                "== r.yaml\nkind: HelmRelease\n"
                        + "spec: {chart: {spec: {chart: ./charts/site}}, values: {web: {port: 1}}}\n",
                "== helmfile.yaml\nreleases:\n- {chart: ./charts/site, values: [{web: {port: 1}}]}\n",
                "== tf/main.tf\nresource \"helm_release\" \"a\" {\nchart = \"../charts/site\"\n"
                        + "values = [yamlencode({web = {port = 1}})]\n}\n"
            })
    void anUmbrellasValuesAreFoundWhereverItIsInstalled(String files) {
        assertEquals(
                List.of("port"),
                keysOf(Repo.of(folder, UMBRELLA + "== charts/site/files/app.yaml\nweb: {other: 1}\n" + files)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
                == helmfile.yaml
                templates:
                  usual:
                    values:
                      - v/{{`{{ .Release.Name }}`}}.yaml
                releases:
                - {name: web, chart: 'oci://r.example/web', version: «1.0.0|2.0.0», inherit: [{template: usual}]}
                == v/web.yaml
                port: 1
                == v/db.yaml
                size: 1
                """, """
                == helmfile.yaml
                releases:
                - {chart: 'oci://r.example/web', version: «1.0.0|2.0.0», setString: [{name: port, value: 1}]}
                """, """
                == web.yaml
                kind: Application
                spec:
                  source:
                    {repoURL: r.example, chart: web, targetRevision: «1.0.0|2.0.0»,
                     helm: {fileParameters: [{name: port}]}}
                """, """
                == a/web.yaml
                kind: HelmChart
                metadata: {name: web}
                spec: {chart: 'oci://r.example/web', version: «1.0.0|2.0.0»}
                == b/web.yaml
                kind: HelmChartConfig
                metadata: {name: web}
                spec: {valuesContent: 'port: 1'}
                """, """
                == web/fleet.yaml
                helm: {chart: 'oci://r.example/web', version: «1.0.0|2.0.0»}
                targetCustomizations: [{name: prod, helm: {values: {port: 1}}}]
                """})
    void eachToolsOtherPlacesForValuesAreRead(String files) {
        assertEquals(List.of("port"), keysOf(Repo.of(folder, files)));
    }

    private static List<String> keysOf(Repo repo) {
        return repo.values().stream()
                .filter(keys -> !keys.isEmpty())
                .map(keys -> keys.replaceAll("@\\S+", ""))
                .toList();
    }

    @Test
    void anImageHasItsConfigMapAndNoOtherContainer() {
        Repo repo = Repo.of(folder, """
                == all.yaml
                kind: Deployment
                spec:
                  containers:
                    - {image: 'acme/web:«1.0.0|2.0.0»', envFrom: [{configMapRef: {name: env}}]}
                    - {image: 'acme/db:1.0.0', envFrom: [{configMapRef: {name: db}}]}
                    - {image: 'acme/init:1.0.0', env: &shared []}
                    - {image: 'acme/web-agent:1.0.0', args: [--port]}
                == map.yaml
                kind: ConfigMap
                metadata: {name: env}
                == db.yaml
                kind: ConfigMap
                metadata: {name: db}
                """);
        assertEquals("all.yaml:1-4 all.yaml:6- map.yaml:1-2", repo.scope());
    }

    @Test
    void aServiceHasTheFilesThatItNamesAndItsOverride() {
        Repo repo = Repo.of(folder, """
                == compose.yaml
                services:
                  a: {image: 'web:«1.0.0|2.0.0»', env_file: prod.env, volumes: ['./conf:/etc', '.:/etc', './db:/d']}
                  b: {image: 'acme/db:1.0.0', env_file: b.env}
                == compose.override.yaml
                services:
                  a: {command: --port}
                  b: {command: --port}
                == prod.env
                A=1
                == db/dump.yaml
                a: 1
                == b.env
                B=1
                == conf/site.yaml
                a: 1
                """);
        assertEquals(
                "compose.override.yaml:2-2 compose.yaml:1-2 compose.yaml:4- conf/site.yaml prod.env", repo.scope());
    }
}
