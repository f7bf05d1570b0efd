package dev.relnotes.upgrades.git;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Format;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Updates;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Project;
import dev.relnotes.upgrades.bots.Description;
import dev.relnotes.util.Region;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiffUpgradesTest {
    private static final String CHART =
            "== a/Chart.yaml\ndependencies: [{name: web, version: «1.0.0|2.0.0», repository: '%s'}]\n";

    @TempDir
    Path folder;

    private String whyUnchecked(String files) {
        return assertInstanceOf(Finding.Unchecked.class, Repo.of(folder, files).finding())
                .why();
    }

    private static Description description(String text) {
        var in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return Description.read("-", ReadOptions.builder().standardInput(in).build());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '´',
            value = {
                "a.yaml; image: web:«1|2»¶key: «x|@hunter2»; a.yaml:2: the YAML is broken",
                "a.yaml; image: web:«1|2»¶key: «@hunter2|x»; at the base, a.yaml:2: the YAML is broken",
                "a.tf; a = «1|\"hunter2»; a.tf:1: the HCL is broken",
                "a.yaml; image: web:${«A|hunter2»}; a.yaml:1: the version is in a template",
                "a.yaml; image: web:{{ or .tag \"«1.0|2.0»\" }}; a.yaml:1: the version is in a template",
                "a.yaml; WEB: «1.0.0|2.0.0»¶== b.yaml¶version: ${WEB}; a.yaml:1: the version is in a template",
                "a.yaml; image: web:latest@sha256:«aa|bb»; under a tag that moves",
                "a.yaml; image: web:«abcdef1|abcdef2»; a commit",
                "a.yaml; image: «q.example|evil.example»/web:«1|2»; its address is new in this change",
                "a.yaml; image: ${REGISTRY}/web:«1|2»; gives no address",
            })
    void whatCannotBeReadIsAGapThatQuotesNothing(String path, String text, String expected) {
        String why = whyUnchecked("== " + path + "\n" + text.replace("¶", "\n") + "\n");
        assertTrue(why.contains(expected) && !why.contains("hunter2"), why);
    }

    @Test
    void anAddressThatIsOnlyTheStartOfAKnownOneIsNew() {
        assertTrue(
                whyUnchecked(CHART.formatted("https://charts.example.«com|co»")).contains("new in this change"));
    }

    @Test
    void plainHttpIsNotFollowed() {
        assertTrue(whyUnchecked(CHART.formatted("http://charts.example")).contains("not https"));
    }

    @Test
    void anAddressThatTheBaseHasElsewhereIsFetched() {
        Repo repo =
                Repo.of(folder, CHART.formatted("https://«old|new».example") + "== b.yaml\nurl: https://new.example\n");
        assertEquals(
                List.of("helm:https://new.example/web"),
                ((Finding.Upgrade) repo.finding()).project().sources());
    }

    @Test
    void aLinkToAFileOutsideIsNeitherReadNorInTheScope(@TempDir Path outside) throws IOException {
        Repo repo = Repo.of(folder, CHART.formatted("https://charts.example"));
        Files.createSymbolicLink(
                folder.resolve("a/values.yaml"), Files.writeString(outside.resolve("v"), "web: {a: 1}"));
        repo.git("add", "-A");
        assertEquals("a/Chart.yaml", repo.scope());
        assertEquals(List.of(""), repo.values());
    }

    @Test
    void aNewDigestUnderAFullVersionIsARebuild() {
        Finding finding =
                Repo.of(folder, "== a.yaml\nimage: web:1.2.3@sha256:«aa|bb»\n").finding();
        assertEquals(new Finding.Noted("web", "1.2.3", "1.2.3", "a rebuild: only its digest changed"), finding);
    }

    @Test
    void aBaseThatTheCloneLacksFails() {
        Finding finding =
                Repo.of(folder, "").found("origin/main", null).findings().get(0);
        assertTrue(((Finding.Failed) finding).error().contains("lacks the base origin/main"));
    }

    @Test
    void aRangeIsNoBase() {
        Finding finding =
                Repo.of(folder, "").found("main...HEAD", null).findings().get(0);
        assertTrue(((Finding.Failed) finding).error().contains("takes one revision"));
    }

    @Test
    void whatTheBaseBranchDidSinceIsNoUpgrade() {
        Repo repo = Repo.of(folder, "== a.yaml\nimage: web:«1|2»\n");
        repo.git("checkout", "-qb", "ahead");
        repo.commit();
        repo.git("checkout", "-q", "HEAD^");
        assertEquals(List.of(), repo.found("ahead", null).findings());
    }

    @Test
    void theManifestIgnoresPackagesAndSaysWhereNotesAre() {
        var findings = Repo.of(folder, """
                == a.yaml
                a: {image: 'q.example/acme/tug:«1|2»'}
                b: {image: 'acme/web:«1|2»'}
                == relnotes.yaml
                ignore: [q.example/*]
                projects:
                  - {name: site, bump: acme/web, source: notes.md, format: kubernetes}
                  - {name: unused, source: other.md}
                """).found("HEAD", null).findings();
        assertEquals(2, findings.size());
        assertTrue(((Finding.Noted) findings.get(0)).notice().startsWith("ignored"));
        Project site = ((Finding.Upgrade) findings.get(1)).project();
        assertEquals(List.of(folder.resolve("notes.md").toString()), site.sources());
        assertEquals(Format.KUBERNETES, site.reading().format());
    }

    @Test
    void aDescriptionAddsLinksAndThePackagesThatNoShapeCovers() {
        Repo repo = Repo.of(folder, """
                == a/pod.yaml
                image: acme/web:«1.0|3.0»
                == package.json
                "fins": "«1.0.0|2.0.0»",
                "legs": "«1.0.0|2.0.0»"
                == src/app.js
                import "fins"
                == src/other.js
                import "dolphins"
                """);
        var found = repo.found("HEAD", description("""
                Bumps [acme/web](https://github.com/acme/site) from 1.0 to 2.0.
                Bumps [fins](https://github.com/acme/fins) from 1.0.0 to 2.0.0.
                """));
        assertEquals(2, found.findings().size());
        var web = (Finding.Upgrade) found.findings().get(0);
        assertEquals(
                "3.0 [https://github.com/acme/site]",
                web.to() + " " + web.project().sources());
        var fins = (Finding.Upgrade) found.findings().get(1);
        assertEquals(
                List.of(Region.whole("package.json"), Region.whole("src/app.js")),
                fins.usage().scope());
        assertTrue(found.notices().get(0).startsWith("a version changed at package.json:2, and"), found.toString());
    }

    @Test
    void aPersonsDescriptionIsNoGapButAnIncompleteOneOfABotIs() {
        Repo repo = Repo.of(folder, "== a.txt\n«a|b»\n");
        assertEquals(List.of(), repo.found("HEAD", description("Mend a typo")).findings());
        for (String text : List.of("Bump the all group with 2 updates", "This PR contains the following updates:")) {
            assertInstanceOf(
                    Finding.Unchecked.class,
                    repo.found("HEAD", description(text)).findings().get(0));
        }
    }

    @Test
    void aSubfolderFindsTheManifestAtTheRoot() {
        Repo.of(folder, "== apps/web/a.yaml\na: 1\n");
        String found = DiffUpgrades.fileAtRoot(folder.resolve("apps/web"), "relnotes.yaml");
        assertEquals(folder.resolve("relnotes.yaml"), Path.of(found).normalize());
        assertNull(DiffUpgrades.fileAtRoot(folder.resolve("apps/web"), "other.yaml"));
    }

    @Test
    void anImageThatKeepsItsVersionAtAnotherAddressGetsANotice() {
        Repo repo =
                Repo.of(folder, "== a.yaml\nimage: «acme|zenith»/web:1.2.3\n== b.yaml\nimage: «|docker.io/»db:1.0\n");
        assertEquals(
                List.of("the same version of web comes from another address at a.yaml:1, and was not checked"),
                repo.updates().notices());
    }

    @Test
    void aHelmRepositoryWithAnotherAddressGetsANoticeAtItsRelease() {
        Repo repo = Repo.of(folder, """
                == flux/acme.yaml
                kind: HelmRepository
                metadata: {name: acme}
                spec: {url: "https://«old|new».example"}
                == web/hr.yaml
                kind: HelmRelease
                metadata: {name: web}
                spec: {chart: {spec: {chart: web, version: 1.0.0, sourceRef: {name: acme}}}}
                """);
        assertEquals(
                List.of("the same version of web comes from another address at web/hr.yaml:3, and was not checked"),
                repo.updates().notices());
    }

    @ParameterizedTest
    @ValueSource(strings = {"WEB: «1.0.0|2.0.0»\n== b.yaml\nversion: ${WEB}", "chart: web\nimage: web«:1.0|\nkey: [»"})
    void aGapIsNotRepeatedAsANotice(String text) {
        Updates updates = Repo.of(folder, "== a.yaml\n" + text + "\n").updates();
        assertEquals(1, updates.errors().size());
        assertEquals(List.of(), updates.notices());
    }

    @Test
    void aVersionThatIsNewlyOverriddenGetsANotice() {
        Repo repo = Repo.of(folder, """
                == web/kustomization.yaml
                images:
                - {name: db, newTag: «1.0|1.1»}
                «|- {name: web, newTag: 2.0.0}»
                """);
        repo.write("""
                == prod/patch.yaml
                kind: HelmRelease
                spec: {chart: {spec: {version: 2.0.0}}}
                == added/kustomization.yaml
                images: [{name: fins, newTag: 1.0.0}]
                == added/release.yaml
                kind: HelmRelease
                spec: {chart: {spec: {version: 1.0.0, sourceRef: {name: acme}}}}
                """);
        assertEquals(
                List.of("a version changed at prod/patch.yaml:2", "a version changed at web/kustomization.yaml:3"),
                repo.updates().notices().stream()
                        .map(text -> text.replaceFirst(",.*", ""))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "== a/kustomization.yaml\nimages: [{name: web, digest: 'sha256:«aa11|bb22»'}]\n",
                "== a/values.yaml\ntag: «abc1234|def5678»\n",
                "== a/values.yaml\nimage: {pullPolicy: Always«|, tag: v9.0.0»}\n",
                "== a/pod.yaml\n«{kind: Pod, metadata: {name: a}, image: 'web:1.0'}|»\n"
                        + "== b/pod.yaml\n«|{kind: Pod, metadata: {name: b}, image: 'web:2.0'}»\n"
            })
    void aVersionThatChangesInAnyOtherWayGetsANotice(String files) {
        Updates updates = Repo.of(folder, files).updates();
        assertEquals(List.of(), updates.updates());
        assertEquals(1, updates.notices().size(), updates.notices().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli/v%s", "v%s"})
    void aDownloadsTagEndsAtItsVersion(String tag) {
        String address = "https://github.com/acme/web/releases/download/" + tag.formatted("«1.0|1.1»") + "/linux/web";
        assertEquals(
                List.of("repository " + tag.formatted("1.0") + " " + tag.formatted("1.1") + " github:acme/web"),
                Repo.of(folder, "== get.sh\ncurl " + address + "\n").bumps());
    }

    @Test
    void aDigestBesideAChangedTagGetsNoNotice() {
        Repo repo = Repo.of(
                folder,
                "== a/kustomization.yaml\nimages:\n- name: web\n  newTag: «1.0|1.1»\n  digest: sha256:«aa11|bb22»\n");
        assertEquals(1, repo.bumps().size());
        assertEquals(List.of(), repo.updates().notices());
    }

    @Test
    void aVendoredArchiveThatIsReplacedGetsANotice() throws IOException {
        Repo repo = Repo.of(folder, "== site/charts/web-1.0.0.tgz\nx\n");
        Files.move(folder.resolve("site/charts/web-1.0.0.tgz"), folder.resolve("site/charts/web-1.1.0.tgz"));
        assertTrue(repo.updates().notices().get(0).contains("web-1.1.0.tgz"));
    }
}
