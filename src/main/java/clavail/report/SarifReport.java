package clavail.report;

import clavail.driver.Checker;
import clavail.driver.FileResult;
import clavail.driver.Finding;
import clavail.driver.Place;
import clavail.driver.Remark;
import clavail.driver.Result;
import com.google.gson.stream.JsonWriter;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The result as SARIF 2.1.0, for code scanning. */
public final class SarifReport {
  private static final String ROOT = "SRCROOT";

  private final JsonWriter json;
  private final Result result;
  private final Path root;
  private final Map<String, Integer> rules = new HashMap<>();

  private SarifReport(JsonWriter json, Result result, Path root) {
    this.json = json;
    this.result = result;
    this.root = root;
  }

  /** Paths at or below the run's directory are written relative to it. */
  public static String of(Result result, Path directory) {
    Path root = directory.toAbsolutePath().normalize();
    return JsonText.document(json -> new SarifReport(json, result, root).write());
  }

  private void write() throws IOException {
    json.beginObject().name("$schema").value("https://json.schemastore.org/sarif-2.1.0.json");
    json.name("version").value("2.1.0").name("runs").beginArray().beginObject();
    tool();
    invocation();
    json.name("originalUriBaseIds").beginObject().name(ROOT).beginObject();
    json.name("uri").value(root.toUri().toASCIIString()).endObject().endObject();
    json.name("columnKind").value("utf16CodeUnits").name("results").beginArray();
    for (Finding finding : result.findings()) {
      finding(finding);
    }
    json.endArray().name("properties").beginObject().name("target").value(result.target());
    json.name("summary").value(Wording.answer(result)).endObject();
    json.endObject().endArray().endObject();
  }

  private void tool() throws IOException {
    json.name("tool").beginObject().name("driver").beginObject().name("name").value("clavail");
    json.name("version").value(Checker.VERSION).name("rules").beginArray();
    for (Finding finding : result.findings()) {
      if (rules.putIfAbsent(finding.id(), rules.size()) == null) {
        String words = finding.id().replace('-', ' ');
        json.beginObject().name("id").value(finding.id());
        text("shortDescription", Character.toUpperCase(words.charAt(0)) + words.substring(1));
        json.name("defaultConfiguration").beginObject();
        json.name("level").value(Wording.severity(finding)).endObject().endObject();
      }
    }
    json.endArray().endObject().endObject();
  }

  private void invocation() throws IOException {
    json.name("invocations").beginArray().beginObject();
    json.name("executionSuccessful").value(result.unchecked() == 0);
    json.name("toolExecutionNotifications").beginArray();
    for (FileResult file : result.files()) {
      if (file.problem() != null) {
        json.beginObject().name("level").value("error");
        message(file.file() + ": " + file.problem());
        json.endObject();
      }
    }
    json.endArray().endObject().endArray();
  }

  private void finding(Finding finding) throws IOException {
    json.beginObject().name("ruleId").value(finding.id());
    json.name("ruleIndex").value(rules.get(finding.id()));
    json.name("level").value(Wording.severity(finding));
    List<String> lines = new ArrayList<>();
    lines.add(Wording.withOption(finding));
    lines.add(Wording.scope(finding, result));
    lines.addAll(finding.advice());
    message(String.join("\n", lines));
    json.name("locations").beginArray().beginObject();
    location(finding.place());
    json.endObject().endArray().name("relatedLocations").beginArray();
    List<Remark> related = Wording.notes(finding);
    related.addAll(finding.callPath());
    for (int i = 0; i < related.size(); i++) {
      json.beginObject().name("id").value(i);
      location(related.get(i).place());
      message(related.get(i).text());
      json.endObject();
    }
    json.endArray().name("properties").beginObject();
    json.name("processors").jsonValue(JsonText.array(finding.processors().names()));
    json.endObject().endObject();
  }

  /** SARIF 3.11.5 and 3.11.6: braces mark arguments, and "[text](target)" is a link. */
  private void message(String text) throws IOException {
    String plain = text.replace("{", "{{").replace("}", "}}");
    text("message", plain.contains("](") ? plain.replace("[", "\\[").replace("]", "\\]") : plain);
  }

  private void text(String name, String text) throws IOException {
    json.name(name).beginObject().name("text").value(text).endObject();
  }

  private void location(Place place) throws IOException {
    json.name("physicalLocation").beginObject().name("artifactLocation").beginObject();
    artifact(place.file());
    int bytes = place.column() - 1;
    String before =
        new String(place.source().bytes(), place.offset() - bytes, bytes, StandardCharsets.UTF_8);
    json.endObject()
        .name("region")
        .beginObject()
        .name("startLine")
        .value(Math.max(1, place.line()));
    json.name("startColumn").value(before.length() + (before.startsWith("\uFEFF") ? 0 : 1));
    json.endObject().endObject();
  }

  private void artifact(String file) throws IOException {
    String relative = file;
    try {
      Path path = root.resolve(file).normalize();
      if (!path.startsWith(root)) {
        json.name("uri").value(path.toUri().toASCIIString());
        return;
      }
      relative = root.relativize(path).toString().replace(File.separatorChar, '/');
    } catch (InvalidPathException e) {
      // #line can claim any text as a name; it is still shown, encoded.
    }
    String uri = URLEncoder.encode(relative, StandardCharsets.UTF_8);
    json.name("uri").value(uri.replace("+", "%20").replace("%2F", "/"));
    json.name("uriBaseId").value(ROOT);
  }
}
