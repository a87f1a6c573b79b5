#include "ui/judge/marks.h"

#include "ui/judge/wording.h"

#include <QtCore>

namespace knightline::ui {
QString csvText(QString text) {
    static const QRegularExpression formula(QStringLiteral("^\\s*[-=+@＝＋－＠]|^[\\t\\r]"));
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

std::string marksAsCsv(const std::vector<Checked>& results) {
    // Without the byte-order mark, Excel misreads Chinese names.
    QString text =
        QChar(QChar::ByteOrderMark) + QStringLiteral("program,verdict,mistake,input,expected,got,summary\r\n");
    const auto number = [](const auto& value) { return value ? QString::number(*value) : QString(); };
    for (const Checked& checked : results) {
        const check::Report& report = checked.report;
        text += QStringList{csvText(checked.name),
                            QString::fromStdString(nameIn(check::kVerdictNames, report.verdict)),
                            QString::fromStdString(mistakeNameOf(report)),
                            csvText(QString::fromStdString(inputTextOf(report)).trimmed()),
                            number(report.expected),
                            number(report.got),
                            csvText(summaryOf(checked))}
                    .join(',') +
                "\r\n";
    }
    return text.toStdString();
}

} // namespace knightline::ui
