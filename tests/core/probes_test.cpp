// Probes and their events, on texts that no compiler would take as well.
#include "core/support/random.h"
#include "core/watch/watcher.h"
#include "tests/support/hand_ins.h"
#include "tests/support/test_program.h"

#include <QRegularExpression>

using namespace knightline;
using namespace knightline::test;
using code::Syntax;

namespace {

/// All that it adds is between « and », but for semicolons, braces and spaces.
QString probed(const std::string& text, Syntax syntax, watch::ProbesFor purpose = watch::ProbesFor::Search) {
    const watch::ProbeSpelling spelling{
        .note = "«note@PARTS@»", .pass = "«»@VALUE@«pass@PARTS@»", .part = " @VALUE@", .each = "«»@VALUE@«each»"};
    return QString::fromStdString(
        watch::withProbes(text, code::tokenize(text, syntax), syntax, spelling, purpose).text);
}

} // namespace

class ProbesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoneStatementGetsBraces() {
        QCOMPARE(probed("void f() { if (a) x = 1; else q.push(x); }", Syntax::CFamily),
                 "void f() { if (a) {x = 1;;«note x»;} else {q.push(x);;«note x»;} }");
        QCOMPARE(probed("if (a) x = 1\nelse y = 2", Syntax::JavaScript),
                 "if (a) {x = 1;«note x»;}\nelse {y = 2;«note y»;}");
    }

    void patternsAndLoopsNameTheirVariables() {
        QVERIFY(probed("void f() { auto [g, x] = q.top(); }", Syntax::CFamily).contains("«note g x»"));
        QVERIFY(probed("for (const {x: a, y} of q) f()", Syntax::JavaScript).contains("«note a y»"));
        QVERIFY(probed("f, (x, y) = pop(q)", Syntax::Python).endsWith("«note f x y»"));
        QVERIFY(probed("while (now := pop(q)): pass", Syntax::Python).contains("pop(q)«pass»)"));
    }

    void aStoreCarriesItsIndicesAndItsScope() {
        QVERIFY(probed("int f(int m) { for (int i = 0;;) d[i][k++] = v; }", Syntax::CFamily, watch::ProbesFor::Table)
                    .contains("v«pass i m»"));
        QVERIFY(probed("int f() { int& r = d[a][b]; r = v; }", Syntax::CFamily, watch::ProbesFor::Table)
                    .contains("v«pass a b»"));
    }

    void anyTextKeepsItsLinesAndItsTokens() {
        Random random(25);
        const auto bare = [](QString text) { return text.remove(QRegularExpression("«[^»]*»|[;{} ]")); };
        for (const auto& [ending, syntax] : {std::pair{"py", Syntax::Python},
                                             {"cpp", Syntax::CFamily},
                                             {"java", Syntax::Java},
                                             {"js", Syntax::JavaScript}})
            for (int round = 0; round < 150; ++round) {
                std::string text = watchedProgram(round % 2 == 0 ? "path" : "game", ending).toStdString();
                for (int cut = 0; cut < round % 12; ++cut)
                    text.erase(random.below(static_cast<int>(text.size())), 1 + random.below(20));
                const QString result =
                    probed(text, syntax, round % 4 < 2 ? watch::ProbesFor::Search : watch::ProbesFor::Table);
                QCOMPARE(bare(result), bare(QString::fromStdString(text)));
            }
    }

    void eventsThatMeanNothingFitNothing() {
        Random random(7);
        const std::vector<watch::Site> sites{{watch::Site::Kind::Named},
                                             {watch::Site::Kind::Call},
                                             {watch::Site::Kind::Store},
                                             {watch::Site::Kind::Return}};
        for (const check::JudgeProblem* problem : check::judgeProblems())
            for (int round = 0; round < 6; ++round) {
                std::string events = "x\n99|1\n-1|2\n2|nan|inf 1e999|\n";
                for (int event = 0; event < 200; ++event)
                    events += QString("%1|%2|%3|%4\n")
                                  .arg(random.below(4))
                                  .arg(400 + random.below(30))
                                  .arg(round % 2 == 0 ? 630 + random.below(30) : random.below(6))
                                  .arg(random.below(32))
                                  .toStdString();
                const auto run = [&events](const check::Cases&, const watch::Probing&, const Progress&) {
                    return watch::ProbedRun{{.answers = {1}}, events};
                };
                QVERIFY(!watch::Watcher(*problem, sites, false, run, {}).hasRoles());
            }
    }
};

KNIGHTLINE_TEST(ProbesTest)
#include "probes_test.moc"
