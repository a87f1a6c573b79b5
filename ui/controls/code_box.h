#pragma once

#include "ui/controls/choice_box.h"
#include "ui/controls/code_view.h"
#include "ui/controls/session_panel.h"

namespace knightline::ui {

struct CodeLine {
    QString text;
    QString mark{}; ///< The moment at which it is lit, if any.
};

/// One algorithm in every language.
struct CodeListing {
    QString program; ///< Its files' name in resources/code; empty if there is only pseudocode.
    std::vector<CodeLine> pseudocode;
};

/// A line of such a file ends in a comment "@name" to give its mark, which is taken off here.
std::vector<CodeLine> programLines(const QString& program, CodeLanguage language);

/// Code in the language that the view asks for, with the choice of language and a button to copy it.
class CodeBox : public SessionPanel {
public:
    CodeBox(Session& session, const char* name);

    void display(const CodeListing& listing, const QStringList& litMarks);

private:
    void refresh() override {}

    CodeView* view_;
    ChoiceBox<CodeLanguage>* language_;
    QWidget* controls_;
};

} // namespace knightline::ui
