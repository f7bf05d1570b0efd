package dev.relnotes.source.helm;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Opens a Helm chart that the user names as {@code helm:https://REPOSITORY/CHART}, {@code helm:oci://HOST/PATH/CHART}
 * or {@code helm:PATH}.
 */
public final class Helm implements Host {
    private static final String PREFIX = "helm:";
    private static final String OCI = "oci://";
    private static final Pattern INDEXED = Pattern.compile("(https?://.+?)/++([\\w.-]++)/?");

    @Override
    public boolean owns(String name, Environment environment) {
        return name.startsWith(PREFIX);
    }

    @Override
    public Source open(String name, Network network) {
        String place = name.substring(PREFIX.length());
        Matcher indexed = INDEXED.matcher(place);
        if (indexed.matches()) {
            return new IndexedChart(indexed.group(1), indexed.group(2), network);
        }
        if (place.startsWith(OCI)) {
            return new RegistryChart(place.substring(OCI.length()), network);
        }
        if (place.isEmpty() || place.contains("://")) {
            throw new RelnotesException("a chart is named helm:https://REPOSITORY/CHART, helm:oci://HOST/PATH/CHART, "
                    + "or helm:PATH for its folder or archive");
        }
        return new LocalChart(place, network.options());
    }
}
