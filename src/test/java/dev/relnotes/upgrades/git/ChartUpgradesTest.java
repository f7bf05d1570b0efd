package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartUpgradesTest {
    private static final List<String> WEB = List.of("chart 1.0.0 2.0.0 helm:https://charts.example/web");
    private static final List<String> OCI_WEB = List.of("chart 1.0.0 2.0.0 helm:oci://registry.example/acme/web");

    @TempDir
    Path folder;

    @Test
    void aHelmReleaseFindsItsRepositoryAndItsConfigMaps() {
        Repo repo = Repo.of(folder, """
                == flux/acme.yaml
                kind: HelmRepository
                metadata: {name: acme}
                spec: {url: "https://charts.example/"}
                == web/release.yaml
                kind: HelmRelease
                metadata: {name: &app web}
                spec:
                  chart:
                    spec: {chart: *app, version: «1.0.0|2.0.0», sourceRef: {kind: HelmRepository, name: acme}}
                  values: {inline: 1}
                  valuesFrom:
                    - {kind: ConfigMap, name: generated}
                    - {kind: ConfigMap, name: written, valuesKey: v}
                    - {kind: Secret, name: hidden}
                == web/kustomization.yaml
                configMapGenerator: [{name: generated, files: [values.yaml=./helm.yaml]}]
                == web/helm.yaml
                first: 1
                == web/other.yaml
                kind: HelmRelease
                metadata: {name: other}
                == maps.yaml
                kind: ConfigMap
                metadata: {name: written}
                data:
                  v: |
                    second: 1
                """);
        assertEquals(WEB, repo.bumps());
        assertEquals("maps.yaml:1-5 web/helm.yaml web/kustomization.yaml web/release.yaml", repo.scope());
        assertEquals(List.of("first@web/helm.yaml:1 second@maps.yaml:5 inline@web/release.yaml:6"), repo.values());
        assertEquals(List.of("the values at web/release.yaml:10 are in a Secret"), repo.unread());
    }

    @Test
    void anOciRepositoryBelongsToTheReleasesThatHaveNoNearerOne() {
        String source = "kind: OCIRepository\nmetadata: {name: web}\nspec: {url: 'oci://registry.example/acme/web', ";
        String release = "kind: HelmRelease\nmetadata: {name: x}\nspec: {chartRef: {name: web}, values: {k: 1}}\n";
        Repo repo = Repo.of(
                folder,
                "== a/oci.yaml\n" + source + "ref: {tag: «1.0.0|2.0.0»}}\n== a/hr.yaml\n" + release + "== b/oci.yaml\n"
                        + source + "ref: {tag: 1.0.0}}\n== b/hr.yaml\n" + release);
        assertEquals(OCI_WEB, repo.bumps());
        assertEquals("a/hr.yaml a/oci.yaml", repo.scope());
        assertEquals(List.of("k@a/hr.yaml:3"), repo.values());
    }

    @Test
    void anApplicationSetHasOneInstallationForEachValuesFileThatMatches() {
        Repo repo = Repo.of(folder, """
                == apps/web.yaml
                kind: ApplicationSet
                spec:
                  sources:
                    - repoURL: registry.example/acme
                      chart: web
                      targetRevision: "«1.0.0|2.0.0»"
                      helm:
                        valueFiles: [values.yaml, '$git/v/{{cluster}}.yaml']
                        parameters: [{name: 'pad.a\\.b', value: "1"}]
                    - {repoURL: 'https://charts.example', chart: db, targetRevision: 1.0.0}
                == apps/values.yaml
                neighbour: 1
                == v/dev.yaml
                d: 1
                == v/prod.yaml
                p: 1
                """);
        assertEquals(OCI_WEB, repo.bumps());
        assertEquals("apps/web.yaml:1-9 v/dev.yaml v/prod.yaml", repo.scope());
        assertEquals(
                List.of("d@v/dev.yaml:1 pad.a.b@apps/web.yaml:9", "p@v/prod.yaml:1 pad.a.b@apps/web.yaml:9"),
                repo.values());
    }

    @Test
    void anUmbrellaGivesOnlyTheDependencysPartAndItsLockIsNoSecondUpgrade() {
        Repo repo = Repo.of(folder, """
                == site/Chart.yaml
                version: «0.1.0|0.2.0»
                dependencies:
                  - {name: web, alias: front, version: «1.0.0|2.0.0», repository: 'https://charts.example'}
                  - {name: db, version: 1.0.0, repository: 'https://charts.example'}
                == site/Chart.lock
                dependencies: [{name: web, version: «1.0.0|2.0.0», repository: 'https://charts.example'}]
                == site/values.yaml
                db: {size: 1}
                front: {port: 1}
                global: {zone: a}
                == apps/site.yaml
                kind: Application
                spec:
                  source:
                    repoURL: https://git.example/infra
                    path: site
                    helm: {valuesObject: {front: {far: 1}}}
                """);
        assertEquals(WEB, repo.bumps());
        assertEquals(List.of(), repo.updates().notices());
        assertEquals(
                "apps/site.yaml:6-6 site/Chart.lock site/Chart.yaml:1-3 site/Chart.yaml:5- site/values.yaml:2-",
                repo.scope());
        assertEquals(
                List.of("port@site/values.yaml:2 global.zone@site/values.yaml:3 far@apps/site.yaml:6"), repo.values());
    }

    @Test
    void aHelmfileGivesOnlyTheUpgradedRelease() {
        Repo repo = Repo.of(folder, """
                == clusters/prod.yaml.gotmpl
                repositories: [{name: acme, url: 'https://charts.example'}]
                releases:
                {{- if .Values.on }}
                  - name: front
                    chart: acme/web
                    version: «1.0.0|2.0.0»
                    namespace: {{ .Values.namespace }}
                    values: ['../config/{{ .Release.Name }}.yaml', {inline: 1}]
                {{- end }}
                  - {name: back, chart: acme/web, version: 1.0.0, values: [../config/back.yaml]}
                == config/front.yaml
                port: 1
                == config/back.yaml
                port: 2
                """);
        assertEquals(WEB, repo.bumps());
        assertEquals("clusters/prod.yaml.gotmpl:4-8 config/front.yaml", repo.scope());
        assertEquals(List.of("port@config/front.yaml:1 inline@clusters/prod.yaml.gotmpl:8"), repo.values());
    }

    @Test
    void kustomizeLeavesOutTheValuesOfItsOtherCharts() {
        Repo repo = Repo.of(folder, """
                == site/kustomization.yaml
                helmCharts:
                  - {name: db, repo: 'https://charts.example', version: 1.0.0, valuesFile: db.yaml}
                  - {name: web, repo: 'https://charts.example', version: «1.0.0|2.0.0», valuesFile: ../web.yaml}
                == site/db.yaml
                size: 1
                == web.yaml
                port: 1
                """);
        assertEquals(WEB, repo.bumps());
        assertEquals("site/kustomization.yaml:1-1 site/kustomization.yaml:3- web.yaml", repo.scope());
    }

    @Test
    void aTerraformReleaseMayTakeItsVersionFromAnotherFile() {
        Repo repo = Repo.of(folder, """
                == tf/locals.tf
                locals { versions = { web = "«1.0.0|2.0.0»" } }
                == tf/main.tf
                resource "helm_release" "web" {
                  repository = "https://charts.example"
                  chart      = "web"
                  version    = local.versions.web
                  values     = [file("${path.module}/web.yaml"), yamlencode({ inline = 1 }), var.more]
                  set {
                    name  = "fuel.port"
                    value = 80
                  }
                }
                resource "helm_release" "db" { version = "1.0.0" }
                == tf/web.yaml
                port: 1
                """);
        assertEquals(WEB, repo.bumps());
        assertEquals("tf/locals.tf:1-1 tf/main.tf:1-10 tf/web.yaml", repo.scope());
        assertEquals(List.of("port@tf/web.yaml:1 inline@tf/main.tf:5 fuel.port@tf/main.tf:7"), repo.values());
        assertEquals(List.of("the values at tf/main.tf:5 are computed"), repo.unread());
    }
}
