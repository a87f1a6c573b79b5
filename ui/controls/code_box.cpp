#include "ui/controls/code_box.h"

#include "ui/controls/copying.h"

#include <QFile>
#include <QRegularExpression>

namespace knightline::ui {

std::vector<CodeLine> programLines(const QString& program, CodeLanguage language) {
    QFile file(":/code/" + program +
               (language == CodeLanguage::Python ? ".py"
                : language == CodeLanguage::Cpp  ? ".cpp"
                                                 : ".java"));
    static const QRegularExpression mark(" +(?:#|//) @([a-z]+)$");
    std::vector<CodeLine> lines;
    for (const QString& line :
         QString::fromUtf8(file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().trimmed() : QByteArray())
             .split('\n'))
        lines.push_back({QString(line).remove(mark), mark.match(line).captured(1)});
    return lines;
}

CodeBox::CodeBox(Session& session, const char* name)
    : SessionPanel(session, Follows::Model), view_(new CodeView(name)),
      language_(new ChoiceBox<CodeLanguage>(
          "codeLanguage", Tr::tr("Language of the code"),
          {{CodeLanguage::Pseudocode, Tr::tr("Pseudocode")},
           {CodeLanguage::Python, "Python"},
           {CodeLanguage::Cpp, "C++"},
           {CodeLanguage::Java, "Java"}},
          [&session](CodeLanguage language) { session.setView(&ViewState::code, language); })) {
    const auto copy = [this, &session] { copyText(view_->lines().join('\n') + '\n', announceCopy(session)); };
    controls_ = framed(row({{language_, 1}, pushButton("copyCode", Tr::tr("Copy"), copy)}));
    setLayout(column({controls_, {view_, 1}}, 3));
    controls_->setVisible(!session.isPresenting());
}

void CodeBox::display(const CodeListing& listing, const QStringList& litMarks) {
    const CodeLanguage language =
        listing.program.isEmpty() ? CodeLanguage::Pseudocode : model().view.code.value_or(CodeLanguage::Pseudocode);
    language_->setValue(language);
    language_->setEnabled(!listing.program.isEmpty());
    language_->setToolTip(listing.program.isEmpty()
                              ? Tr::tr("There is real code for A*, the memoised recursion and the table.")
                              : QString());
    QStringList code;
    QList<int> lit;
    for (const CodeLine& line :
         language == CodeLanguage::Pseudocode ? listing.pseudocode : programLines(listing.program, language)) {
        if (litMarks.contains(line.mark))
            lit << static_cast<int>(code.size());
        code << line.text;
    }
    view_->display(code.join('\n'), lit);
}

} // namespace knightline::ui
