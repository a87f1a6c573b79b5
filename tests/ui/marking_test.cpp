// From a course site's download to marks and feedback.
#include "tests/support/hand_ins.h"
#include "tests/support/homework.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/formats/link.h"
#include "ui/marking/zip.h"
#include "ui/text/failure.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class MarkingTest : public QObject {
    Q_OBJECT

    using Contents = QList<std::pair<QString, QByteArray>>;

    static QByteArray zipOf(const Contents& contents) {
        const QTemporaryDir folder;
        std::vector<FileToZip> files;
        for (const auto& [name, bytes] : contents) {
            files.push_back({name, folder.filePath(QString::number(files.size()))});
            writeFile(files.back().path, bytes);
        }
        writeZip(folder.filePath("zip"), files);
        return contentsOf(folder.filePath("zip"));
    }

    static QByteArray gameHandIn(const QString& name, const QString& number, bool slips = false) {
        return writeHandIn(answersTo(*shippedLesson("game-homework"), name, number, slips)).c_str();
    }

    /// Each row as "id|name|verdicts|remarks", with nothing run.
    static QStringList rowsFor(const Contents& download, const QByteArray& roster = {}, const char* homework = "") {
        const QTemporaryDir folder;
        writeFile(folder.filePath("class.zip"), zipOf(download));
        Gradebook book{.assignment = *homework != 0 ? Assignment(*shippedLesson(homework)) : Assignment(),
                       .roster = roster.isEmpty() ? std::vector<RosterLine>() : readRoster(roster.toStdString())};
        book.add({folder.filePath("class.zip")}, {});
        QStringList lines;
        for (const MarkRow& row : rowsOf(book)) {
            QString marks;
            for (const TaskMark& mark : row.marks)
                marks += mark.kind == TaskMark::Kind::Missing ? '-' : mark.kind == TaskMark::Kind::Flagged ? '!' : '+';
            lines << QStringList{row.student.id(), row.student.name, marks, row.remarks.join(' ')}.join('|');
        }
        return lines;
    }

    static void verifyRows(const QStringList& rows, const QStringList& patterns) {
        QVERIFY2(rows.size() == patterns.size(), qPrintable(rows.join('\n')));
        for (qsizetype i = 0; i < rows.size(); ++i)
            QVERIFY2(rows[i].contains(
                         QRegularExpression('^' + QRegularExpression::escape(patterns[i]).replace("\\*", ".*") + '$')),
                     qPrintable(rows[i] + "\nis not " + patterns[i]));
    }

    static void mark(WindowDriver& d) {
        d.press("mark");
        if (QApplication::activeModalWidget() != nullptr) // This kernel has no sandbox.
            d.answer(QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(d.text("marksSummary").contains("mean") && !d.shows("cancelMarking"), 60'000);
    }

    const QByteArray path_ = programText("path", "js", kRight);
    const QByteArray game_ = programText("game", "js", kRight);

private Q_SLOTS:
    void moodleHasAFolderAStudent() {
        const auto folder = [](const QString& student) { return student + "_assignsubmission_file_/"; };
        verifyRows(rowsFor({{folder("A One_11") + "a.js", path_},
                            {folder("A One_11") + "b.js", game_},
                            {folder("A One_12") + "report.pdf", "%PDF"},
                            {folder("B Two_13") + "hw.rar", "Rar!"},
                            {folder("C Three_14") + "hw.zip", "PK\3\4"},
                            {folder("D Four_15") + "hw.zip",
                             zipOf({{"__MACOSX/._m.py", "\1"},
                                    {"in.zip", zipOf({{"hw/m.py", "import helper\nprint(helper.f(input()))"},
                                                      {"hw/helper.py", "def f(x): return x"}})}})},
                            {"E Five_16_assignsubmission_onlinetext/onlinetext.html",
                             "<pre>" + QString(game_).toHtmlEscaped().toUtf8() + "</pre>"},
                            {"F Six_17_assignsubmission_file_code.txt", path_}}),
                   {"11|A One|++|", "12|A One|--|report.pdf: It is neither*", "13|B Two|--|hw.rar: *only zips*",
                    "14|C Three|--|hw.zip: It is damaged*", "15|D Four|+-|", "16|E Five|-+|", "17|F Six|+-|"});
    }

    void canvasIsFlat() {
        verifyRows(
            rowsFor({{"onea_LATE_101_9001_a-1.js", path_},
                     {"onea_LATE_101_9002_b.js", game_},
                     {"twob_102_text.html", "<p>Sorry</p>"}},
                    "Student,ID,SIS User ID,Section\n    Points Possible,,,\n\"One, A\",101,S1,X\n\"Two, "
                    "B\",102,S2,X\n\"Three, C\",103,S3,X\n\"Student, Test\",9,,X\n"),
            {"S1|One, A|++|Handed in late.", "S2|Two, B|--|text.html: *", "S3|Three, C|--|Nothing was handed in."});
        QCOMPARE(senderNamed("onea_LATE_101_9001_a-1.js").feedbackName, "onea_LATE_101_9001_feedback.pdf");
    }

    void aChineseDownloadHasNumbersAndNames() {
        // The names of the second are in GBK, as a Chinese Windows leaves them.
        const QByteArray inner = zipOf({{"某大学-计算机学院-软件2101班-2021001-甲一.zip", zipOf({{"a.js", path_}})},
                                        {"2021002_XXXX/main.js.txt", path_},
                                        {"甲一2021003作业1.docx", "PK"}})
                                     .replace("XXXX", "\xD2\xD2\xB6\xFE");
        verifyRows(rowsFor({{"第一次作业/1班.zip", inner}}, "某课程名单\n序号\t学号\t姓名\n1\t2021001\t甲一\n2\t2021002"
                                                            "\t乙二\n3\t2021003\t甲一\n4\t2021004\t丙三\n"),
                   {"2021001|甲一|+-|", "2021002|乙二|+-|", "2021003|甲一|--|*docx*", "2021004|丙三|--|Nothing*"});
    }

    void namesakesStayApart() {
        const QByteArray roster = "First name,Last name,ID number\nA,One,1\nA,One,2\n";
        verifyRows(rowsFor({{"A One_11_assignsubmission_file/a.js", path_}}, roster),
                   {"11|A One|+-|Several*1, 2.", "|A One|--|Several*Nothing*"});
        verifyRows(
            rowsFor({{"A One_11_assignsubmission_file/a.handin", gameHandIn("A One", "2")}}, roster, "game-homework"),
            {"1|A One|----|Nothing*", "2|A One|+++-|"});
    }

    void anothersNumberOrHomeworkIsFlagged() {
        const QByteArray own = gameHandIn("A One", "2021001");
        verifyRows(rowsFor({{"A One_11_assignsubmission_file/a.handin", own},
                            {"B Two_12_assignsubmission_file/a.handin", own},
                            {"C Three_13_assignsubmission_file/a.txt",
                             writeHandInText(answersTo(*shippedLesson("astar-homework"), "C Three", "3")).toUtf8()},
                            {"D Four_14_assignsubmission_file/a.handin", own.left(90)}},
                           {}, "game-homework"),
                   {"2021001|A One|+++-|", "12|B Two|!!!-|*2021001*does not count*",
                    "3|C Three|!!!!|*another homework*", "14|D Four|----|*cannot be read*"});
        verifyRows(rowsFor({{"2021002-乙二/a.handin", own}, {"homework.handin", gameHandIn("丙三", "2021003")}}, {},
                           "game-homework"),
                   {"2021002|乙二|!!!-|*another number*", "2021003|丙三|+++-|"});
    }

    void aNumberMayHaveAnyForm() {
        verifyRows(rowsFor({{"2021-001234-A.handin", gameHandIn("A", "2021-001234")},
                            {"21CS10045-B.handin", gameHandIn("B", "21CS10045")},
                            {"ab12345-丙三/work.handin", gameHandIn("丙三", "ab12345")}},
                           {}, "game-homework"),
                   {"2021-001234|A|+++-|", "21CS10045|B|+++-|", "ab12345|丙三|+++-|"});
    }

    void twoWithOneNumberStayApartWheneverTheyCome() {
        const QTemporaryDir folder;
        Gradebook book;
        for (const QString name : {"2021001甲一.js", "2021001乙二.js"}) {
            QVERIFY(writeFile(folder.filePath(name), path_));
            book.add({folder.filePath(name)}, {});
        }
        book.overruled[{rowsOf(book).front().student.keys.front(), "game"}] = 1;
        const std::vector<MarkRow> rows = rowsOf(book);
        QVERIFY(rows.size() == 2 && rows[0].marks[1].points == 1 && rows[1].marks[1].points == 0);
    }

    void aSavedClassIsThereAnotherDay() {
        const QTemporaryDir settings;
        {
            WindowDriver d(kEnglish, settings.path());
            QVERIFY(writeFile(d.path("class.zip"), zipOf({{"2021001-甲一.handin", gameHandIn("甲一", "2021001")}})));
            d.drop(d.path("class.zip"));
            mark(d);
            d.clickCell("classTable", 0, 6);
            d.type("markPoints", "2.5");
            d.key(Qt::Key_Return);
            d.press("saveMarks");
            d.chooseFile(d.path("marks.csv"));
            d.chooseFile(d.path("feedback.zip"));
            QTRY_VERIFY(d.shows("notice") && d.text("notice").startsWith("Wrote"));
        }
        WindowDriver d(kEnglish, settings.path());
        d.window.marker().open();
        d.settle();
        d.press("resumeClass");
        QCOMPARE(d.rowText("classTable", 0).section(' ', 0, 2), "甲一 2021001 7.5");
        const Gradebook released =
            readGradebook(contentsOf(SOURCE_DIR "/tests/data/version-1.class").toStdString(), {});
        QCOMPARE(rowsOf(released).at(0).total, 7.5);

        QVERIFY(writeFile(d.path("2021001-甲一.js"), game_));
        d.drop(d.path("2021001-甲一.js"));
        mark(d);
        QTRY_VERIFY(d.shows("notice") && d.text("notice").endsWith("look again at: 甲一"));
    }

    void zipsHaveLimits() {
        QByteArray nested = zipOf({{"a.js", path_}});
        for (int depth = 0; depth < kMostZipsInZips; ++depth)
            nested = zipOf({{"z.zip", nested}});
        // Its list of files says that the one inside has 1 GiB.
        QByteArray bomb = zipOf({{"in.zip", "12345"}});
        qToLittleEndian<quint32>(1U << 30, bomb.data() + bomb.indexOf("PK\1\2") + 24);
        QByteArray flipped = zipOf({{"a.js", path_}});
        flipped[200] = '~';
        verifyRows(rowsFor({{"100001-a.zip", nested},
                            {"100002-b.zip", bomb},
                            {"100003-c.zip", flipped},
                            {"../../100004-d.js", path_}}),
                   {"100001|a|--|*inside more than*", "100002|b|--|*more than 256 MiB*", "100003|c|--|*damaged*",
                    "100004|d|+-|"});
        Contents many;
        for (int i = 0; i <= kMostFilesInInnerZip; ++i)
            many.push_back({QString::number(i), {}});
        verifyRows(rowsFor({{"100001-a.zip", zipOf(many)}, {"100002-b.js", path_}}),
                   {"100001|a|--|*more than 20,000 files*", "100002|b|+-|"});
    }

    void aBadRosterSaysWhatIsWrong() {
        for (const char* roster : {"a,b\n1,2\n", "姓名,学号\n甲一,2.02101E+11\n", "PK\3\4", "Name,ID number\n"})
            QVERIFY_THROWS_EXCEPTION(Failure, readRoster(roster));
        QCOMPARE(
            readRoster("\xEF\xBB\xBFIdentifier;\"Full name\";ID number\r\nParticipant 7;\"A \"\"B\"\"\";=\"007\"\r\n")
                .front()
                .number,
            "007");
    }

    void theCommandLineWritesMarksAndFeedback() {
        const QTemporaryDir folder;
        const QByteArray download =
            zipOf({{"=1+1_11_assignsubmission_file/old.js", programText("path", "js", "zero-based")},
                   {"=1+1_11_assignsubmission_file/new.js", path_},
                   {"<b>B_12_assignsubmission_file/a.js", programText("game", "js", "greedy")}});
        QVERIFY(writeFile(folder.filePath("class.zip"), download));
        QCOMPARE(shell("knightline --mark class.zip --out out --lang en", {}, folder.path()).status, 0);
        QCOMPARE(QString(contentsOf(folder.filePath("out/marks.csv")).mid(3)),
                 "id,name,total,path,path verdict,game,game verdict,remarks\r\n"
                 "\"12\",\"<b>B\",0,0,missing,0,wrong,\"\"\r\n\"11\",\"'=1+1\",1,1,accepted,0,missing,\"KamaCoder 127: "
                 "There are 2 copies. The best counts: new.js.\"\r\n");
        const ZipReader feedback(contentsOf(folder.filePath("out/feedback.zip")));
        QVERIFY(feedback.count() == 2 && feedback.read(0).startsWith("%PDF"));
        QCOMPARE(feedback.entry(0).name, "<b>B_12_assignsubmission_file_/feedback.pdf");
        QCOMPARE(contentsOf(folder.filePath("class.zip")), download);
        for (const char* bad : {"--mark none.zip --out out", "--mark class.zip", "--mark out/feedback.zip --out out",
                                "--mark class.zip --out out --lesson out/marks.csv"})
            QCOMPARE(shell(QString("knightline ") + bad, {}, folder.path()).status, 2);
    }

    void aMarkIsOverruledAndStaysSo() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("class.zip"), zipOf({{"2021001-甲一.handin", gameHandIn("甲一", "2021001")},
                                                      {"2021002-乙二/a.handin", gameHandIn("乙二", "2021002", true)},
                                                      {"2021002-乙二/a.js", programText("game", "js", "greedy")}})));
        d.drop(d.path("class.zip"));
        mark(d);
        QCOMPARE(d.rowText("classTable", 0), "甲一 2021001 5 ✓ 1 ✓ 2 ✓ 2 –");
        d.clickCell("classTable", 1, 4);
        QVERIFY(d.text("markAccount").contains("The first slip: Not 99."));
        d.press("reviewWork");
        QVERIFY(d.shows("tree") && d.text("feedback").startsWith("Not 99."));
        d.press("stopTask");
        d.clickCell("classTable", 1, 6);
        d.press("reviewWork");
        QVERIFY(d.text("errandTitle").startsWith("乙二") && d.window.checker().codeRun().isOn());
        d.press("endErrand");
        d.type("markPoints", "2.5");
        d.key(Qt::Key_Return);
        QVERIFY(writeFile(d.path("2021000-丙三.handin"), gameHandIn("丙三", "2021000", true)));
        d.drop(d.path("2021000-丙三.handin"));
        mark(d);
        QVERIFY2(d.rowText("classTable", 1).contains("2.5 *"), qPrintable(d.rowText("classTable", 1)));
        QHeaderView* header = d.find<QTableView>("classTable")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(1) + 9, 5});
        QVERIFY(d.rowText("classTable", 0).startsWith("丙三"));
        d.press("commonMistakes");
        const std::string projected = writeLesson(*d.window.classroom().lesson());
        QVERIFY(d.text("slideText").contains("2 of 3") && !QByteArray(projected.c_str()).contains("乙二"));
        d.trigger("leaveLesson");
        QCOMPARE(d.rowCount("classTable"), 3);
    }

    void aProgramThatCannotRunIsNoZero() {
        WindowDriver d;
        d.preferences.setToolPath("gcc", d.path("no-compiler"));
        QVERIFY(writeFile(d.path("class.zip"),
                          zipOf({{"100001-a.js", path_}, {"100002-b.c", watchedProgram("path", "c")}})));
        d.drop(d.path("class.zip"));
        QCOMPARE(d.rowText("classTable", 0), "a 100001 ? … –");
        mark(d);
        QVERIFY2(d.rowText("classTable", 1).startsWith("b 100002 ? Not run here"),
                 qPrintable(d.rowText("classTable", 1)));
        QVERIFY(d.text("marksSummary").endsWith("Their mean is 1 of 2. Not run here, so without a total: 1."));
        d.clickCell("classTable", 1, 3);
        d.type("markPoints", "0");
        d.key(Qt::Key_Return);
        QVERIFY(d.rowText("classTable", 1).startsWith("b 100002 0 0 *"));
        QVERIFY(d.text("marksSummary").endsWith("Their mean is 0.5 of 2."));
    }

    void aChangedCopyIsMarkedWithItsOwnPoints_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"shown before", "link", "file"})
            QTest::newRow(way) << way;
    }

    void aChangedCopyIsMarkedWithItsOwnPoints() {
        QFETCH(const QString, way);
        WindowDriver d;
        const Lesson copy = homeworkWithOtherPoints();
        QVERIFY(writeFile(d.path("class.zip"),
                          zipOf({{"100001-a.handin", writeHandIn(answersTo(copy, "a", "100001")).c_str()}})));
        if (way == "shown before")
            d.paste(writeLessonLink("page.html", copy));
        d.drop(d.path("class.zip"));
        mark(d);
        if (way != "shown before")
            QVERIFY(d.rowText("classTable", 0).startsWith("a 100001 5 ") &&
                    d.rowText("classTable", 0).contains("a changed copy"));
        if (way == "link") {
            d.paste(writeLessonLink("page.html", copy));
        } else if (way == "file") {
            QVERIFY(writeFile(d.path("own.lesson"), writeLesson(copy).c_str()));
            d.press("addHandIns");
            d.chooseFile(d.path("own.lesson"));
        }
        QTRY_COMPARE(d.rowText("classTable", 0), "a 100001 9 ✓ 3 ✓ 3 ✓ 3 –");
    }

    void theShippedHomeworkIsNotTakenForALaterCopy() {
        WindowDriver d;
        d.paste(writeLessonLink("page.html", homeworkWithOtherPoints()));
        QVERIFY(writeFile(d.path("class.zip"), zipOf({{"100001-a.handin", gameHandIn("a", "100001")}})));
        d.drop(d.path("class.zip"));
        mark(d);
        QCOMPARE(d.rowText("classTable", 0), "a 100001 5 ✓ 1 ✓ 2 ✓ 2 –");
    }

    void cancelKeepsWhatIsDone() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("class.zip"), zipOf({{"100001-a.handin", gameHandIn("a", "100001")},
                                                      {"100002-b.py", "input()\nwhile True: pass"},
                                                      {"100003-c.handin", gameHandIn("c", "100003")}})));
        d.drop(d.path("class.zip"));
        QTest::mouseClick(d.find("mark"), Qt::LeftButton);
        if (QApplication::activeModalWidget() != nullptr)
            d.answer(QMessageBox::Yes);
        QTRY_VERIFY(d.rowText("classTable", 2).contains("✓ 2 ✓ 2"));
        d.press("cancelMarking");
        QVERIFY(d.text("marksSummary").endsWith("Not marked yet: 1.") && d.rowText("classTable", 0).contains("✓"));
    }
};

KNIGHTLINE_TEST(MarkingTest)
#include "marking_test.moc"
