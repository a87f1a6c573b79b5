#include "ui/marking/roster.h"

#include "core/io/text.h"
#include "ui/formats/set_tasks.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace knightline::ui {

namespace {

constexpr qsizetype kMostRosterLines = 20'000;
constexpr qsizetype kMostLinesAboveHeader = 10;

QList<QStringList> recordsIn(const QString& text, QChar delimiter) {
    QList<QStringList> records{{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size() && records.size() <= kMostRosterLines + 1; ++at) {
        QString& field = records.back().back();
        if (text[at] == '"' && isQuoted && QStringView(text).mid(at + 1).startsWith('"'))
            field += text[at++];
        else if (text[at] == '"' && (isQuoted || field.trimmed().isEmpty()))
            isQuoted = !isQuoted;
        else if (text[at] == delimiter && !isQuoted)
            records.back() << QString();
        else if (text[at] == '\n' && !isQuoted)
            records.push_back({QString()});
        else
            field += text[at];
    }
    return records;
}

/// Each is -1 if the list has no such column.
struct RosterColumns {
    explicit RosterColumns(QStringList header) {
        static const QRegularExpression apart(QStringLiteral("[^\\p{L}]"));
        for (QString& title : header)
            title = title.normalized(QString::NormalizationForm_KC).toLower().remove(apart);
        const auto first = [&header](const QString& titles) {
            for (const QString& title : titles.split(' '))
                if (header.contains(title))
                    return header.indexOf(title);
            return qsizetype{-1};
        };
        name = first("姓名 学生姓名 全名 fullname studentname student name");
        givenName = first("firstname givenname 名 名字");
        familyName = first("lastname surname familyname 姓 姓氏");
        const bool isOfCanvas = first("student") >= 0 && first("sisuserid sisloginid section") >= 0;
        siteId = isOfCanvas ? first("id") : first("identifier 标识符 身份识别码");
        number =
            first(isOfCanvas ? "sisuserid"
                             : "学号 學號 学号工号 学工号 id号 idnumber studentnumber studentid studentno number id");
    }

    bool areEnough() const { return (name >= 0 || familyName >= 0) && (number >= 0 || siteId >= 0); }

    qsizetype name, givenName, familyName, number, siteId;
};

RosterLine lineFrom(const QStringList& record, const RosterColumns& columns) {
    static const QRegularExpression chinese(QStringLiteral("^\\p{Han}+$"));
    static const QRegularExpression spreadsheets(QStringLiteral("^[=']+\"?|\"$|\\.0+$"));
    static const QRegularExpression noDigit(QStringLiteral("\\D"));
    const auto field = [&record](qsizetype column) { return record.value(column).simplified(); };
    const QString given = field(columns.givenName);
    const QString family = field(columns.familyName);
    return {columns.name >= 0                    ? field(columns.name)
            : (family + given).contains(chinese) ? family + given
                                                 : (given + ' ' + family).trimmed(),
            field(columns.number).normalized(QString::NormalizationForm_KC).remove(spreadsheets),
            field(columns.siteId).remove(noDigit)};
}

std::vector<RosterLine> linesFrom(const QList<QStringList>& records, const RosterColumns& columns) {
    static const QRegularExpression rounded(QStringLiteral("^\\d[.,]\\d+E\\+\\d+$"),
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<RosterLine> lines;
    QSet<QString> seen;
    for (const QStringList& record : records) {
        const RosterLine line = lineFrom(record, columns);
        if (line.number.contains(rounded))
            throw Failure(
                Tr::tr(
                    "A spreadsheet has rounded the number of %1 to %2. Format that column as text, and save it again.")
                    .arg(line.name, line.number));
        // Canvas adds a line of points, and a student of its own.
        const bool isNobody = (line.name.isEmpty() && line.number.isEmpty()) || line.name == "Points Possible" ||
                              line.name == "Student, Test";
        const QString all = line.name + '\n' + plainNumber(line.number) + '\n' + line.siteId;
        if (!isNobody && !seen.contains(all))
            lines.push_back(line);
        seen << all;
    }
    if (lines.empty())
        throw Failure(Tr::tr("The roster lists no students."));
    return lines;
}

} // namespace

std::vector<RosterLine> readRoster(std::string_view bytes) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF"))
        throw Failure(Tr::tr("This is a spreadsheet's own file. Save it as CSV."));
    const QString text = QString::fromStdString(decodeText(bytes));
    for (const QChar delimiter : {u',', u'\t', u';', u'，'}) {
        const QList<QStringList> records = recordsIn(text, delimiter);
        if (records.size() > kMostRosterLines + 1)
            throw Failure(Tr::tr("A roster has at most %1 lines.").arg(kMostRosterLines));
        for (qsizetype header = 0; header < std::min(records.size(), kMostLinesAboveHeader); ++header)
            if (const RosterColumns columns(records[header]); columns.areEnough())
                return linesFrom(records.mid(header + 1), columns);
    }
    throw Failure(Tr::tr("A roster needs a column of names and one of numbers, under headers such as Name and ID "
                         "number, or %1 and %2.")
                      .arg("姓名", "学号"));
}

} // namespace knightline::ui
