package dev.relnotes.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionTest {
    @Test
    void aPackagesVersionsAreOrderedByEpochTildeAndRevision() {
        var ordered = Stream.of(
                        "2.0~rc1-1",
                        "2.0-1~bpo12+1",
                        "2.0-1",
                        "2.0-1+deb12u1",
                        "2.0-2",
                        "2.0-10",
                        "2.1+dfsg-1+b1",
                        "1:0.9-1")
                .map(Version::parse)
                .toList();
        for (int i = 1; i < ordered.size(); i++) {
            assertTrue(
                    ordered.get(i - 1).compareTo(ordered.get(i)) < 0,
                    ordered.get(i).toString());
        }
    }

    @Test
    void precedence() {
        var ascending = Stream.of(
                        "v0.3.1",
                        "v0.3.1.2",
                        "1.0.0-alpha",
                        "1.0.0-alpha.2",
                        "1.0.0-alpha.10",
                        "1.0.0-beta",
                        "1.0rc1",
                        "1.0.0-rc10",
                        "1.0",
                        "1.0.0+k3s1",
                        "1.0.0+k3s2",
                        "1.0.post1",
                        "1.9",
                        "1.10",
                        "2024.05.1",
                        "Unreleased")
                .map(Version::parse)
                .toList();
        for (int i = 0; i < ascending.size(); i++) {
            for (int j = 0; j < ascending.size(); j++) {
                assertEquals(
                        Integer.signum(i - j),
                        Integer.signum(ascending.get(i).compareTo(ascending.get(j))),
                        ascending.get(i) + " against " + ascending.get(j));
            }
        }
    }

    @Test
    void spellingsOfOneVersionAreEqual() {
        assertEquals(
                1,
                Stream.of("1.2", "1.2.0", "v1.2.0", "V1.02.0")
                        .map(Version::parse)
                        .distinct()
                        .count());
    }

    @ParameterizedTest
    @CsvSource({
        "v1.2.3,v1.2.3",
        "ferry-chart-9.1.0,9.1.0",
        "@acme/kit@1.2.3-rc.1,1.2.3-rc.1",
        "Kit.Http.2.4.0,2.4.0",
        "api/v1.1.0,v1.1.0",
        "k8s-tool-1.2,1.2",
        "go1.22,1.22",
        "nightly,",
        "v1.2.x,"
    })
    void inTags(String tag, String version) {
        assertEquals(version, Objects.toString(Version.inTag(tag), null));
    }
}
