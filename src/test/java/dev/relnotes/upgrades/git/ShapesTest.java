package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Update;
import dev.relnotes.model.Updates;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
    private static final String COMMIT = "«" + "a".repeat(40) + "|" + "b".repeat(40) + "»";

    @TempDir
    Path folder;

    /** In the table, ¶ is a line break. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '´',
            value = {
                "a.yaml; image: redis:«7.0|7.2»@sha256:«aa|bb» # ok; image 7.0 7.2 image:docker.io/library/redis",
                "a.yaml; image: {registry: Q.io, repository: a/b, tag: «1.9|1.10»}; image 1.9 1.10 image:q.io/a/b",
                "a.yaml; v: |¶  image: q.io:5000/b:«1|2»¶  x: y; image 1 2 image:q.io:5000/b",
                "a.yaml; images: [{name: a, newName: q.io/b, newTag: «v1|v2»}]; image v1 v2 image:q.io/b",
                "a.yml.j2; {% if a %}¶image: a/b:«1|2»¶{% endif %}; image 1 2 image:docker.io/a/b",
                "a.yaml; image: a/b:${TAG:-«1.0|2.0»}; image 1.0 2.0 image:docker.io/a/b",
                "Dockerfile; FROM --platform=$P a/b:«1|2» AS x¶FROM x; image 1 2 image:docker.io/a/b",
                "Dockerfile; ARG V=«1|2»¶FROM a/b:${V}-slim; image 1-slim 2-slim image:docker.io/a/b",
                "a.yaml; steps: [{uses: Acme/lint/sub@«v1|v2»}]; action v1 v2 github:acme/lint",
                "a.yaml; uses: a/b@COMMIT # «v1.0.0|v1.1.0»; action v1.0.0 v1.1.0 github:a/b",
                "a.tf; terraform {¶required_providers { aws = \"~> «4|5».0\" }¶};"
                        + " provider ~> 4.0 ~> 5.0 terraform:hashicorp/aws",
                "a.tf; module \"m\" {¶source = \"a/b/c//x\"¶version = \"«1|2»\"¶}; module 1 2 terraform:a/b/c",
                ".terraform.lock.hcl; provider \"registry.terraform.io/a/b\" { version = \"«1|2»\" };"
                        + " provider 1 2 terraform:a/b",
                "a.yaml; r: [github.com/A/b/x?timeout=9&ref=«v1.0|v2.0»]; repository v1.0 v2.0 github:a/b",
                "a.sh; curl https://github.com/a/b/releases/download/«v1|v2»/x; repository v1 v2 github:a/b",
                "a.yaml; kind: GitRepository¶spec: {url: 'ssh://git@github.com/a/b.git', ref: {tag: b-«1|2».0}};"
                        + " repository b-1.0 b-2.0 github:a/b",
                "a.env; # renovate: depName=a/b datasource=github-tags¶V=«1.0|2.0»; repository 1.0 2.0 github:a/b",
                "a.yaml; a: «1.0|2.0» # renovate: github-releases=a/b¶b: «3.0|4.0»; repository 1.0 2.0 github:a/b",
                "a.yaml; a: {image: 'a/b:«2.0|1.0»'}; image 2.0 1.0 image:docker.io/a/b",
            })
    void aShapeGivesItsUpgradeHoweverTheFileIsSaved(String path, String text, String expected) {
        String saved = "\uFEFF" + text.replace("¶", "\r\n").replace("COMMIT", COMMIT) + "\r\n";
        assertEquals(
                List.of(expected), Repo.of(folder, "== " + path + "\n" + saved).bumps());
    }

    @Test
    void whatOnlyResemblesAnUpgradeIsNone() {
        Repo repo = Repo.of(folder, """
                == a.yaml
                apiVersion: apps/«v1beta1|v1»
                image: a/b:«v1.0|1.0»
                # github.com/a/b?ref=«v1.0|v2.0»
                host: 10.0.0.«1|2»
                size: «1.5|2.5»Gi
                uses: a/b@«main|next»
                reordered: [{image: 'c:«1|2»'}, {image: 'c:«2|1»'}]
                == README.md
                | web | «1.0.0|2.0.0» |
                """);
        assertEquals(new Updates(List.of(), List.of(), List.of()), repo.updates());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"image: «redis:7|valkey:8»", "image: «redis:7|redis»", "tag: «7|8»", "engine: «1.2.3|1.3.0»"})
    void aChangeThatIsNoPairOfVersionsOfAKnownPackageGetsANotice(String line) {
        Updates updates = Repo.of(folder, "== a.yaml\nsize: 1\n" + line + "\n").updates();
        assertEquals(List.of(), updates.updates());
        assertEquals(
                List.of("a version changed at a.yaml:2"),
                updates.notices().stream()
                        .map(text -> text.replaceFirst(",.*", ""))
                        .toList());
    }

    @Test
    void oneUpgradeInSeveralFilesIsOneBumpAtItsFirstLine() {
        Repo repo = Repo.of(folder, """
                == a/compose.yaml
                services:
                  db: {image: 'db:1'}
                  web: {image: 'acme/web:«1.0|2.0»'}
                == a/web.conf
                port 1
                == b/pod.yaml
                image: docker.io/acme/web:«1.0|2.0»
                """);
        Update update = repo.updates().updates().get(0);
        assertEquals("a/compose.yaml:3", update.file() + ":" + update.line());
        assertEquals("a/compose.yaml:1-1 a/compose.yaml:3- a/web.conf b/pod.yaml", repo.scope());
    }

    @Test
    void aFolderOfManyApplicationsIsNotOneApplicationsScope() {
        String others = "== config/b.yaml\nx: 1\n== config/c.yaml\nx: 1\n== config/d.yaml\nx: 1\n== web/a.conf\nx\n";
        Repo repo = Repo.of(folder, others + "== config/a.yaml\nimage: web:«1|2»\n== compose.yaml\nimage: web:«1|2»\n");
        assertEquals("compose.yaml config/a.yaml web/a.conf", repo.scope());
    }

    @Test
    void aProviderIsScopedToItsOwnBlocks() {
        Repo repo = Repo.of(folder, """
                == tf/versions.tf
                terraform {
                  required_providers {
                    pad = { source = "acme/pad", version = "«1.0.0|2.0.0»" }
                  }
                }
                == tf/sub/main.tf
                resource "padlock_key" "a" {}
                data "pad_light" "a" {}
                """);
        assertEquals("tf/sub/main.tf:2-2 tf/versions.tf:3-3", repo.scope());
    }

    @Test
    void aModuleFromGitIsScopedToItsBlock() {
        Repo repo = Repo.of(folder, """
                == tf/main.tf
                module "db" { source = "github.com/acme/db?ref=1.0.0" }
                module "web" {
                  source = "git::https://github.com/acme/web.git//eks?ref=«1.0.0|2.0.0»"
                }
                """);
        assertEquals(List.of("repository 1.0.0 2.0.0 github:acme/web"), repo.bumps());
        assertEquals("tf/main.tf:2-4", repo.scope());
    }

    @Test
    void anApplicationThatMovesIsAnUpgradeOnlyIfItsVersionChangesToo() {
        Repo repo = Repo.of(folder, "== old/web/a.yaml\nimage: web:1\n== old/db/a.yaml\nimage: db:1\n");
        repo.git("rm", "-rq", "old");
        repo.write("== new/web/a.yaml\nimage: web:2\n== new/db/a.yaml\nimage: db:1\n== new/x/a.yaml\nimage: db:2\n");
        assertEquals(List.of("image 1 2 image:docker.io/library/web"), repo.bumps());
    }
}
