package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The HTML page in Chromium. It leaves screenshots in target/browser. */
class PageTest {
    private static ChromeDriver browser;
    private static String report;

    @BeforeAll
    static void start() throws IOException {
        browser = Browsers.chromium();
        report = Browsers.sampleReport();
    }

    @AfterAll
    static void stop() {
        browser.quit();
    }

    @BeforeEach
    void reset() {
        browser.get("about:blank");
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        emulate(1200, "light");
    }

    private static void emulate(int width, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 860, "deviceScaleFactor", 1, "mobile", width < 500));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    private static void screenshot(String name) throws IOException {
        Files.write(Browsers.FOLDER.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static long shown() {
        return (Long) browser.executeScript(
                "return [...document.querySelectorAll('.entry')].filter(e => e.checkVisibility()).length");
    }

    private static String count(String value) {
        return find("input[value='" + value + "'] ~ .count").getDomProperty("textContent");
    }

    @Test
    void filtersCountAndStayInTheAddress() throws IOException {
        browser.get(report);
        screenshot("report");
        assertEquals(List.of(27L, "5"), List.of(shown(), count("fix")));
        find("input[value=beacon]").click();
        assertEquals(List.of(6L, "1"), List.of(shown(), count("fix")));
        assertFalse(find("input[value=mentioned]").isDisplayed());
        find("#search").sendKeys("LAMP @eli", Keys.TAB);
        assertEquals(2, shown());
        assertTrue(browser.getCurrentUrl().endsWith("#q=LAMP+%40eli&project=beacon"), browser.getCurrentUrl());
        browser.navigate().refresh();
        assertTrue(find("#shown").getText().startsWith("2 of "));
        find("button[type=reset]").click();
        assertEquals(27, shown());
    }

    @Test
    void aComponentFilterKeepsWhatBreaksTheWholeProjectAndSaysSo() {
        browser.get(report + "#component=Rocket+Agent");
        assertTrue(find(".note[data-flag*=breaking]").isDisplayed());
        assertEquals(
                "Filtered by component rocket-agent. Shown too, as "
                        + "they are in your files or may break any component: 1.",
                find("#active").getText());
    }

    @Test
    void findsProjectsAndAdvisories() {
        browser.get(report + "#q=sundial+ghsa-aaaa");
        assertEquals(1, shown());
    }

    @Test
    void worksByKeyboard() {
        browser.get(report);
        new Actions(browser)
                .sendKeys(Keys.TAB, "a", Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.SPACE)
                .perform();
        assertTrue(browser.getCurrentUrl().endsWith("#q=a&flag=mentioned"), browser.getCurrentUrl());
    }

    @Test
    void isReadableWithoutJavaScript() {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        browser.get(report);
        assertFalse(find("#filters").isDisplayed());
        assertTrue(find(".entry").getText().contains("in your files"));
    }

    @Test
    void fitsAPhoneInDarkMode() throws IOException {
        emulate(390, "dark");
        browser.get(report);
        screenshot("phone");
        assertEquals(
                find(".overview").getDomProperty("clientWidth"),
                find(".overview").getDomProperty("scrollWidth"));
        assertEquals(390L, browser.executeScript("return document.documentElement.scrollWidth"));
        assertEquals("rgba(17, 21, 27, 1)", find("body").getCssValue("background-color"));
    }

    @Test
    void searchesTenThousandEntries() throws IOException {
        var entries = IntStream.range(0, 10_000)
                .mapToObj(i -> Entry.builder()
                        .text("Entry number" + i + "x")
                        .components(List.of("part" + i % 50))
                        .build())
                .toList();
        browser.get(Browsers.page(
                "large",
                ReleaseNotes.of(List.of(
                        Release.builder().version("1.0").entries(entries).build()))));
        find("#search").sendKeys("number9999x");
        assertEquals(List.of(1L, "1", "0"), List.of(shown(), count("part49"), count("part0")));
    }

    @Test
    void notesRunNoScriptAndLoadNothing() throws IOException {
        String hostile = "\"><script>document.title='run'</script><img src=x "
                + "onerror=\"document.title='run'\"> [a](javascript:void(0)) ![b](b.png)";
        Entry entry = Entry.builder()
                .text("a")
                .markdown("a\n\n" + hostile)
                .components(List.of(hostile))
                .build();
        browser.get(Browsers.page(
                "hostile",
                ReleaseNotes.of(List.of(Release.builder()
                        .version(hostile)
                        .entries(List.of(entry))
                        .build()))));
        assertEquals(
                List.of("Release notes", 0, 1L),
                List.of(
                        browser.getTitle(),
                        browser.findElements(By.cssSelector("img, main a")).size(),
                        shown()));
    }
}
