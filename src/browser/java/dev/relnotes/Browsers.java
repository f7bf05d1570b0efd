package dev.relnotes;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReleaseNotes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Starts the browsers on the PATH, cut off from the network, and writes the pages that they open. */
final class Browsers {
    static final Path FOLDER = Path.of("target", "browser").toAbsolutePath();

    private Browsers() {}

    static ChromeDriver chromium() {
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    static FirefoxDriver firefox() {
        var options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("-headless")
                .addPreference("network.proxy.type", 0)
                .addPreference("network.dns.disabled", true);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }

    static String sampleReport() throws IOException {
        return page(
                "report",
                new Relnotes()
                        .report("samples/relnotes.yaml", Filter.all(), Gate.NONE)
                        .notes());
    }

    static String page(String name, ReleaseNotes notes) throws IOException {
        Path file = FOLDER.resolve(name + ".html");
        try (var out = Files.newOutputStream(file)) {
            Relnotes.write(notes, Output.HTML, Layout.DEFAULT, out);
        }
        return file.toUri().toString();
    }
}
