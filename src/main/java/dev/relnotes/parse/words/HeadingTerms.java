package dev.relnotes.parse.words;

import dev.relnotes.model.Kind;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ordered table that gives the meaning of well-known headings and labels in release notes, such as "Bug Fixes" or
 * "Downloads". The first row that matches a heading decides.
 */
final class HeadingTerms {
    /**
     * One row in the table of well-known headings: the phrases to look for, what a heading with them means, and one
     * example heading that matches and one that does not.
     */
    record Term(Role role, @Nullable Kind kind, Phrases phrases, String example, String counterExample) {}

    /** Stands for any heading that is not in the table of well-known headings, such as "Scheduler". */
    static final Term NONE = role(Role.UNKNOWN, "", "Scheduler", "Fixes");

    static final List<Term> ALL = List.of(
            role(Role.ASIDE, "no really you must read", "(No, really, you MUST read this)", "You must read this"),
            role(Role.CONTENTS, "table of contents|=contents|=toc", "Table of Contents", "Cache contents"),
            role(Role.CONTRIBUTORS, """
                    contributors|=contributor|contributor list|=thanks|community thanks|=community
                    brought to you by|thank you|thanks to|special thanks|acknowledg*|=credits|committers
                    =authors""", "New Contributors", "Contributor guide"),
            role(Role.DOWNLOADS, """
                    =download|=downloads|downloads for|download links|should i download|binaries
                    checksum*|=source code|=assets""", "Client Binaries", "Faster downloads"),
            role(Role.WHATS_NEW, "whats new|what is new|major themes", "What's New", "New"),
            role(Role.WRAPPER, """
                    changes by kind|other notable changes|changelog since|changes since|changelog
                    change log|=release notes|=all changes|=whats changed""", "Changes by Kind", "Notable changes"),
            role(Role.PROSE, """
                    affected versions|fixed versions|whats next|installation and upgrading|known issue*
                    known bugs|known limitations|limitations known issues|=install|=installation
                    =installing|how to install|version support|supported versions|=next steps
                    =compatibility matrix|=overview|=verification|=quickstart|=quick start
                    =previous releases|=older releases|=past releases""", "Known Issues", "Install script"),
            role(
                    Role.ARTIFACTS,
                    "=images|=image|docker image*|container image*|oci image*|helm chart*|=artifacts",
                    "Docker Images",
                    "Image pulling"),
            role(Role.CHANGES, """
                    features and bug fixes|features and fixes|fixes and features|features bug fixes
                    fixes and improvements|improvements and bug fixes""", "Features and Fixes", "Fixes"),
            role(Role.PROSE, "reporting security|reporting a vulnerability", "Reporting security issues", "Reporting"),
            kind(
                    Kind.SECURITY,
                    "security-related|security|vulnerabilit*|=sec|=cves|cve|ghsa*",
                    "Security Fixes",
                    "Secure boot"),
            kind(
                    Kind.REMOVAL,
                    "removed features|removed deprecat*|deprecations removed",
                    "Removed Features (previously deprecated)",
                    "Deprecated Features"),
            kind(Kind.DEPRECATION, "deprecat*", "Deprecated", "Depreciation"),
            kind(Kind.REMOVAL, "removed|removal*|=remove", "Removals", "Remove button"),
            kind(Kind.API, "api change*|=interface", "API Changes", "API server"),
            kind(Kind.CHORE, """
                    chore*|maintenance|internal|internals|cleanup*|housekeeping|=ci|=maint|=mnt|=bld|=ci cd|=ci changes
                    continuous integration|=build|build system|=style|=styles""", "Other (Cleanup)", "Build cache"),
            kind(Kind.DOCS, "documentation|documented|docs|=doc|doc updates", "Documentation", "Docker"),
            kind(Kind.TEST, "test|tests|testing|=tst|=regtests", "Failing Test", "Latest"),
            kind(Kind.FIX, "fix|fixes|fixed|bug|bugs|bugfix*|hotfix*", "Bug or Regression", "bug-reporter"),
            kind(Kind.PERFORMANCE, "performance|=perf|=optim", "Performance Improvements", "perf tool"),
            kind(Kind.DEPENDENCY, "dependenc*|deps", "Dependency Updates", "Dependents"),
            kind(Kind.REFACTOR, "refactor*|=ref", "Code Refactoring", "ref counting"),
            kind(
                    Kind.FEATURE,
                    "feature|features|=feat|=enh|added|=add|addition*|=new|enhancement*",
                    "New Features",
                    "New pad"),
            kind(Kind.CHANGE, """
                    improvement*|build improvement*|=improved|=changes|=change|=changed|=chg|=updates
                    =updated|=revert|=reverts""", "Improvements", "Rolling updates"),
            role(Role.CHANGES, """
                    =note|=notes|=other|=others|other changes|=general|=instrumentation|misc
                    miscellaneous|=warning|=important""", "Miscellaneous", "General ledger"),
            role(Role.NEUTRAL, """
                    instrumentation|uncategori*|various|=also|pull requests|closed issues|commits
                    changes|=summary|=details|notes|proposals|=unreleased""", "Merged pull requests", "Closed beta"));

    /**
     * A heading with the word "security" and more words than this, such as "Security by default for every pad", names a
     * topic and does not mark security fixes.
     */
    private static final int MAX_LABEL_WORDS = 4;

    private static final Phrases SECURITY_TOPICS = new Phrases("""
            security group*|security hub|security context*|pod security|security feature*|security polic*
            security command center|security lake|security headers|level security|authentication|authorization|auth
            compliance|privacy|identity|access control|governance|networking""");
    private static final Phrases MENDED =
            new Phrases("fix*|bug*|vulnerabilit*|cve*|ghsa*|advisor*|patch*|update*|issue*|notice*");

    private HeadingTerms() {}

    /** Whether a heading names security as an area of the product, as "Security and authentication" does. */
    static boolean namesSecurityTopic(String words) {
        boolean isTopic = SECURITY_TOPICS.occurIn(words) || words.strip().split(" ", -1).length > MAX_LABEL_WORDS;
        return words.contains(" security ") && isTopic && !MENDED.occurIn(words);
    }

    static Term matching(String words) {
        return ALL.stream()
                .filter(term -> term.phrases.occurIn(words))
                .findFirst()
                .orElse(NONE);
    }

    private static Term role(Role role, String phrases, String example, String counterExample) {
        return new Term(role, null, new Phrases(phrases), example, counterExample);
    }

    private static Term kind(Kind kind, String phrases, String example, String counterExample) {
        return new Term(Role.CHANGES, kind, new Phrases(phrases), example, counterExample);
    }
}
