#include "ui/check/checker.h"
#include "ui/check/panels.h"
#include "ui/controls/paragraph.h"
#include "ui/judge/wording.h"
#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

QWidget* makeStatementCard(Checker& checker) {
    auto* statement = new Paragraph("statement", fontOf(scaled(14)));
    auto* input = new Paragraph("exampleInput", codeFont(smallestText()));
    auto* answer = new Paragraph("exampleAnswer", codeFont(smallestText()));
    const auto titled = [](const QString& title, Paragraph* text) {
        auto* heading = new Paragraph("exampleHeading", fontOf(smallestText(), true));
        heading->display(title, theme().faintText);
        return column({heading, text, Item::space()}, 0);
    };
    QWidget* card = framed(column({statement, row({{titled(Tr::tr("For this input"), input), 3},
                                                   {titled(Tr::tr("the answer is"), answer), 2}})},
                                  4),
                           "caption", 8);
    const auto follow = [=, &checker] {
        const check::JudgeProblem& problem = checker.problem();
        statement->display(statementOf(problem));
        input->display(QString::fromStdString(problem.inputOf({problem.example()})).trimmed());
        answer->display(QString::number(problem.rightAnswer(problem.example())));
    };
    QObject::connect(&checker, &Checker::changed, card, follow);
    follow();
    return card;
}

} // namespace knightline::ui
