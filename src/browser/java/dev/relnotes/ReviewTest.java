package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What a reviewer does with a report's page, in both browsers. It leaves screenshots in target/browser. */
class ReviewTest {
    @Nested
    class InChromium extends InBrowser {
        @Override
        RemoteWebDriver open() {
            return Browsers.chromium();
        }
    }

    @Nested
    class InFirefox extends InBrowser {
        @Override
        RemoteWebDriver open() {
            return Browsers.firefox();
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class InBrowser {
        private final String name = getClass().getSimpleName();
        private RemoteWebDriver browser;
        private Result result;
        private String report;

        abstract RemoteWebDriver open();

        @BeforeAll
        void start() throws IOException {
            result = ReviewedReport.in(Path.of("target", "browser", name));
            report = Browsers.page(name, result.notes());
            browser = open();
            browser.manage().window().setSize(new Dimension(1200, 900));
            browser.manage().timeouts().scriptTimeout(Duration.ofSeconds(20));
        }

        @AfterAll
        void stop() {
            browser.quit();
        }

        @BeforeEach
        void reset() {
            browser.get("about:blank");
        }

        private WebElement find(String selector) {
            return browser.findElement(By.cssSelector(selector));
        }

        /** The text of each element that matches the selector and can be seen. */
        private List<String> visible(String selector) {
            Object texts = browser.executeScript(
                    "return [...document.querySelectorAll(arguments[0])]"
                            + ".filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
                    selector);
            return ((List<?>) texts).stream().map(String::valueOf).toList();
        }

        private void screenshot(String suffix) throws IOException {
            Files.write(Browsers.FOLDER.resolve(name + suffix + ".png"), browser.getScreenshotAs(OutputType.BYTES));
        }

        private boolean isOnScreen(WebElement element) {
            return (Boolean) browser.executeScript(
                    "const box = arguments[0].getBoundingClientRect(); return box.top >= 0 && "
                            + "box.top + 40 < innerHeight",
                    element);
        }

        private WebElement focused() {
            return browser.switchTo().activeElement();
        }

        @Test
        void theFirstScreenCountsWhatTheGateCounts() throws IOException {
            browser.get(report);
            screenshot("");
            assertEquals(1, result.trips().size());
            assertEquals(
                    "The gate tripped: 1 new, " + result.reviewed() + " reviewed.",
                    find("#gate").getText());
            assertTrue(isOnScreen(find("#gate")));
            find("#gate a[href$=reviewed]").click();
            assertEquals(result.reviewed(), visible(".item").size());
            find("#gate a[href$=new]").click();
            assertEquals(List.of("--accept " + result.trips().get(0).id()), visible(".item .accept code"));
        }

        @Test
        void theButtonCopiesWhatAcceptsAnItem() {
            browser.get(report + "#status=new");
            find("[data-status=new] .accept button").click();
            browser.executeAsyncScript("const poll = () => document.querySelector('[data-status=new] button')"
                    + ".textContent === 'Copied' ? arguments[0]() : setTimeout(poll, 20); poll();");
            find("#search").sendKeys(Keys.chord(Keys.CONTROL, "v"));
            assertEquals(
                    "--accept " + result.trips().get(0).id(), find("#search").getDomProperty("value"));
        }

        @Test
        void everyPlaceIsThereWithItsNameAndASearchUnfoldsIt() {
            browser.get(report);
            assertEquals(4, visible(".hits li").size());
            assertEquals(List.of("3 more places in 3 files"), visible(".hits summary"));
            find("#search").sendKeys("site7.yaml");
            assertEquals(1, visible(".item").size());
            assertEquals(7, visible(".hits li").size());
            assertTrue(visible(".hits li").get(6).endsWith("site7.yaml:2 --fuel-port"));
        }

        @Test
        void filesThatWereNotSearchedShowADash() {
            browser.get(report);
            assertEquals(List.of("rocket", "comet", "harbour", "tug"), visible("td[data-label=project]"));
            assertEquals(List.of("1", "?", "–", "–"), visible("td[data-label='in your files']"));
        }

        @Test
        void everyCountOfTheTableOpensThatManyItems() {
            browser.get(report);
            List<WebElement> counts = browser.findElements(By.cssSelector(".overview a[href*='&']"));
            assertTrue(counts.stream()
                    .anyMatch(count -> count.getDomAttribute("href").endsWith("may+be+lost")));
            for (WebElement count : counts) {
                String expected = count.getText();
                count.click();
                assertEquals(expected, Integer.toString(visible(".item").size()), count.getDomAttribute("href"));
                assertTrue(find("#shown").getText().startsWith(expected + " of "));
            }
        }

        @Test
        void everyCountOfAFacetOpensThatManyItems() {
            browser.get(report);
            List<?> wrong = (List<?>) browser.executeScript("""
                    const boxes = [...document.querySelectorAll('#filters input[type=checkbox]')];
                    return [boxes.length > 15, ...boxes.filter(box => {
                      const expected = box.parentNode.querySelector('.count').textContent;
                      box.click();
                      const shown = document.querySelectorAll('.item:not([hidden])').length;
                      box.click();
                      return expected !== String(shown);
                    }).map(box => box.value)];""");
            assertEquals(List.of(true), wrong);
        }

        @Test
        void theAdvisoriesFollowTheFilter() {
            browser.get(report + "#flag=security");
            assertEquals(2, visible(".advisory").size());
            find("input[value=rocket]").click();
            assertEquals(List.of("CVE-2026-20002"), visible(".advisory td:nth-child(2)"));
            browser.get("about:blank");
            browser.get(report + "#kind=feature");
            assertEquals(List.of(), visible(".advisory"));
        }

        @Test
        void aComponentFilterKeepsWhatWasFoundInTheUsersFiles() {
            browser.get(report + "#project=rocket&component=agent");
            assertEquals(1, visible(".item[data-component=tank]").size());
            assertEquals(0, visible(".item[data-component=pad]").size());
        }

        @Test
        void aFailedOrCurrentProjectShowsItsOwnWordsAndNobodysItems() {
            for (String project : List.of("comet", "tug")) {
                browser.get(report);
                find(".overview a[href='#project=" + project + "']").click();
                assertEquals(
                        "Filtered by project " + project + ". It has no items.",
                        find("#active").getText());
                assertEquals(List.of(), visible(".item"));
                assertEquals(List.of(project), visible("h2"));
            }
        }

        /** Firefox's window cannot be as narrow as a phone, so the page is opened in a frame of that size. */
        @Test
        void aFilteredAddressOpensOnItsFirstResultOnAPhone() throws IOException {
            Path phone = Browsers.FOLDER.resolve(name + "-phone.html");
            Files.writeString(phone, "<iframe width=390 height=640 src='" + name + ".html#project=harbour&kind=fix'>");
            browser.get(phone.toUri().toString());
            screenshot("-phone");
            browser.switchTo().frame(0);
            assertEquals(390L, browser.executeScript("return innerWidth"));
            assertTrue(isOnScreen(find(".item:not([hidden])")));
            assertEquals(List.of(), visible(".overview"));
        }

        @Test
        void theKeyboardReachesTheFirstResultFromTheSearchBox() {
            browser.get(report);
            find("#search").sendKeys("valve on time", Keys.ENTER);
            assertEquals(find(".item:not([hidden])"), focused());
            find("#search").click();
            new Actions(browser).sendKeys(Keys.TAB, Keys.ENTER).perform();
            assertEquals(find(".item:not([hidden])"), focused());
        }

        @Test
        void theFocusFollowsACount() {
            browser.get(report);
            find(".overview a[href='#project=harbour&kind=fix']").sendKeys(Keys.ENTER);
            assertEquals(find(".item:not([hidden])"), focused());
            assertTrue(isOnScreen(focused()));
        }

        @Test
        void aFlagIsFoundWhereTheNotesOmitItsDashes() {
            browser.get(report + "#q=--warm-start");
            assertEquals(1, visible(".item").size());
        }

        @Test
        void aFacetWithNoChoicesHasNoHeading() {
            browser.get(report + "#q=warm-start");
            assertEquals(List.of("Project", "Kind", "Component", "Release"), visible("#filters summary"));
        }

        @Test
        void theReleasesOfAFolderAreInTheOrderOfTheirVersions() throws IOException {
            Path folder = Files.createDirectories(Browsers.FOLDER.resolve(name + "-folder"));
            for (String version : List.of("1.10.0", "1.2.0", "1.9.0")) {
                Files.writeString(folder.resolve(version + ".md"), "## " + version + "\n\n- Add fins.\n");
            }
            Result parsed = new Relnotes().parse(List.of(folder.toString()), Filter.all());
            browser.get(Browsers.page(name + "-folder", parsed.notes()));
            assertEquals(List.of("1.10.0", "1.9.0", "1.2.0"), visible("h2"));
        }
    }
}
