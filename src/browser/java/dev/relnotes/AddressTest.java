package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page's address and history, where browsers differ. */
class AddressTest {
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
        private RemoteWebDriver browser;
        private String report;

        abstract RemoteWebDriver open();

        @BeforeAll
        void start() throws IOException {
            report = Browsers.sampleReport();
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

        /** Fails by the script's time limit if the condition never holds. */
        private void await(String condition) {
            browser.executeAsyncScript(
                    "const poll = () => (" + condition + ") ? arguments[0]() : setTimeout(poll, 20); poll();");
        }

        @Test
        void backUndoesOneFilterAtATime() {
            browser.get(report);
            find(".overview a[href='#project=beacon']").click();
            await("!document.getElementById('active').hidden");
            find("input[value=fix]").click();
            assertEquals(
                    "Filtered by project beacon, kind fix.", find("#active").getText());
            browser.navigate().back();
            await("document.getElementById('active').textContent === 'Filtered by project beacon.'");
            browser.navigate().back();
            await("document.getElementById('active').hidden");
            assertEquals(
                    report.replace("file:///", "file:/"),
                    browser.getCurrentUrl().replace("file:///", "file:/"));
        }

        @Test
        void aSharedAddressFiltersAndNamesWhatThePageLacks() {
            browser.get(report + "#flag=security&project=sundial&project=comet");
            assertTrue(find("#shown").getText().startsWith("1 of "));
            assertTrue(find("#active").getText().startsWith("This page has no project “comet”"));
        }

        @Test
        void fastTypingReachesTheAddressAndIsOneStepBack() {
            browser.get(report);
            String typed = "z".repeat(300);
            find("#search").sendKeys(typed);
            await("location.hash === '#q=" + typed + "'");
            assertTrue(find("#active").getText().endsWith("Nothing matches."));
            browser.navigate().back();
            await("document.getElementById('search').value === ''");
        }
    }
}
