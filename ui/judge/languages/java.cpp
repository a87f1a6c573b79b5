#include "ui/judge/source_language.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {
namespace {

constexpr const char* kJavaDriver = R"(public class KnightlineMain {
    public static void main(String[] arguments) throws Throwable {
        java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.PrintStream out = System.out;
        for (String first = in.readLine(); first != null; first = in.readLine()) {
            int kx = Integer.parseInt(first), ky = Integer.parseInt(in.readLine());
            String[] numbers = in.readLine().replace("[", "").replace("]", "").split(",");
            int[][] positions = new int[numbers.length / 2][2];
            for (int i = 0; i < numbers.length; i++)
                positions[i / 2][i % 2] = Integer.parseInt(numbers[i]);
            long answer = new Solution().maxMoves(kx, ky, positions);
            out.print("\n@ANSWER@ ".concat(Long.toString(answer)).concat("\n"));
            out.flush();
        }
    }
}
)";

/// LeetCode has one, and Java none.
constexpr const char* kJavaPair = R"(class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
)";

constexpr const char* kJavaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; ";

/// Java wants a public class in a file of its name.
QString javaFileName(code::Tokens tokens) {
    constexpr std::size_t kLongestName = 200; // A file cannot have a much longer one.
    for (code::Tokens found : code::findAll(tokens, "public")) {
        while (code::startsWith(found, "public|final|abstract|strictfp"))
            found = found.subspan(1);
        if (code::startsWith(found, "class|record|enum|interface $word") && found[0].depth == 0 &&
            found[1].text.size() < kLongestName)
            return textOf(found[1].text) + ".java";
    }
    return "Solution.java";
}

Sources javaSources(const SourceText& text, check::Form form) {
    // A package would need folders of its name.
    std::vector<SourceText::Replacement> removed;
    if (const code::Tokens all = text.tokens(); code::startsWith(all, "package"))
        if (const auto end = std::ranges::find(all, ";", &code::Token::text); end != all.end())
            removed.push_back({{all.begin(), end + 1}});
    const QString own = javaFileName(text.tokens());
    if (form == check::Form::WholeProgram)
        return {.files = {{own, text.with(removed)}}, .own = own, .main = own};
    for (const code::Tokens found : code::findAll(text.tokens(), "import javafx . util . Pair|* ;"))
        removed.push_back({found.first(7)});
    const bool needsPair =
        code::contains(text.tokens(), "Pair") && !code::contains(text.tokens(), "class|record|interface Pair");
    return {.files = {{own, kJavaImports + text.with(removed)},
                      {"KnightlineMain.java", driverText(kJavaDriver) + (needsPair ? kJavaPair : "")}},
            .own = own,
            .main = "KnightlineMain.java"};
}

/// javac, and the java beside it: the first on the PATH is often an older one, which cannot run what javac makes.
std::pair<InstalledTool, InstalledTool> findJava(Toolbox& tools, const Progress& progress) {
    return tools.once("java", [&] {
        const QStringList paths = tools.pathsOf("javac");
        if (paths.isEmpty())
            throw missingTool("javac");
        QString javac = QFileInfo(paths.front()).canonicalFilePath();
        if (InstalledTool::at(javac).isScript()) {
            const QString said = tools.ask({javac}, {"-J-XshowSettings:properties", "-version"}, progress).errors;
            if (const QRegularExpressionMatch home = QRegularExpression("java\\.home = (.*?)(/jre)?\n").match(said);
                home.hasMatch())
                javac = home.captured(1) + "/bin/javac";
        }
        QString java = QStandardPaths::findExecutable("java", {QFileInfo(javac).path()});
        if (java.isEmpty())
            java = tools.pathsOf("java").value(0);
        if (java.isEmpty())
            throw missingTool("java");
        return std::pair(InstalledTool::at(javac), InstalledTool::at(java));
    });
}

/// The class that has a main method, by preference the file's own.
QString mainClassIn(const QDir& folder, const QString& mainFile) {
    for (const QString& name : QStringList{QFileInfo(mainFile).baseName() + ".class"} + folder.entryList({"*.class"}))
        if (QFile compiled(folder.filePath(name)); compiled.open(QIODevice::ReadOnly))
            if (const QByteArray bytes = compiled.readAll();
                bytes.contains("\4main") && bytes.contains("([Ljava/lang/String;)V"))
                return QFileInfo(name).baseName();
    throw NotCompiled{Tr::tr("It has no main method.")};
}

Command buildJava(const Workshop& workshop, const Sources& sources) {
    const auto [javac, java] = findJava(workshop.tools, workshop.progress);
    workshop.compile(javac,
                     QStringList{"-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                                 "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "."} +
                         sources.files.keys());
    return {java,
            {QStringLiteral("-Xmx%1m").arg(kHeapMiB), QStringLiteral("-Xss%1m").arg(kStackMiB), "-XX:+UseSerialGC",
             "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=..", "-cp", kBuildFolderFromRun,
             mainClassIn(workshop.folder, sources.main)},
            TraceSignal::Quit};
}

} // namespace

const SourceLanguage& javaLanguage() {
    constexpr const char* kNewerJava = QT_TRANSLATE_NOOP(
        "Tr", "%1 may need a newer Java than the one on this computer. LeetCode has Java 21 or later.");
    static const SourceLanguage language{
        .name = "Java",
        .endings = {"java"},
        .syntax = code::Syntax::Java,
        .resemblance =
            [](code::Tokens tokens) {
                return code::containsAny(tokens, {"^import java .", "static void main", "public int $word ("}) ? 4 : 0;
            },
        .drivesItself =
            [](code::Tokens tokens) {
                return code::contains(tokens, "void main (") && code::contains(tokens, "System . in");
            },
        .sourcesFor = javaSources,
        .probes = javaProbes,
        .tools = {"javac"},
        .build = buildJava,
        .lineInError = R"((?m)(?:^|\tat [\w$]+\.[\w$<>]+\()(?!Knightline)[\w$]+\.java:(\d+))",
        // The JDK's own frames have a module's name before their file, or in Java 8, a package before their class.
        .lineInTrace = R"(\tat (?!KnightlineMain\.)[\w$]+\.[\w$<>]+\([\w$]+\.java:(\d+)\))",
        .outOfStack = "StackOverflowError",
        .outOfMemory = "OutOfMemoryError",
        // By names alone, as javac speaks the user's language.
        .hints =
            {{R"(\^\n.*\b(getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed|clamp|toList|repeat)\()",
              kNewerJava},
             {R"(\^\n.* (var|record)\n)", kNewerJava},
             {R"(\n\s*(?:\w+ )*(record) \w+\(.*\n *\^)", kNewerJava},
             {R"(--enable-preview|-source \d+)",
              QT_TRANSLATE_NOOP("Tr", "It uses a newer Java than the one on this computer. LeetCode has Java 21 or "
                                      "later, with its preview features.")}}};
    return language;
}

} // namespace knightline::ui
