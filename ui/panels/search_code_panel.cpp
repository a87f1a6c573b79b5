// Search::step() as pseudocode, and what one expansion did with its eight neighbours.
#include "ui/controls/code_view.h"
#include "ui/controls/fit_label.h"
#include "ui/panels/panels.h"
#include "ui/panels/session_panel.h"

#include <QCheckBox>

namespace knightline::ui {
namespace {

enum Line { Start, While, Take, IfTarget, ForEach, IfBlocked, NewCost, IfClosed, IfOpen, Remember, Add, NoRoute };

QString codeFor(const SearchSettings& settings) {
    const QString priority = settings.algorithm == Algorithm::AStar ? "g + h"
                             : settings.algorithm == Algorithm::Bfs ? "g"
                                                                    : "h";
    const bool reopens = settings.revisit == Revisit::Reopen;
    return QStringList{Tr::tr("open = {start}"),
                       Tr::tr("while open is not empty:"),
                       "  " + Tr::tr("cur = pop lowest f; close cur"),
                       "  " + Tr::tr("if cur is the target: return route"),
                       "  " + Tr::tr("for each of cur's 8 neighbours n:"),
                       "    " + Tr::tr("if off the board or wall: skip"),
                       QStringLiteral("    g = g[cur] + %1").arg(settings.moveCost),
                       "    " + (reopens ? Tr::tr("if n closed and g ≥ g[n]: skip") : Tr::tr("if n closed: skip")),
                       "    " + (settings.revisit == Revisit::Never ? Tr::tr("if n open: skip")
                                                                    : Tr::tr("if n open and g ≥ g[n]: skip")),
                       QStringLiteral("    g[n] = g; parent[n] = cur"),
                       "    " + Tr::tr("put n in open with f = %1").arg(priority),
                       Tr::tr("return unreachable")}
        .join('\n');
}

QList<int> linesFor(Outcome outcome) {
    if (outcome <= Outcome::Wall)
        return {IfBlocked};
    if (outcome >= Outcome::Improved)
        return {Remember, Add};
    return {outcome == Outcome::Closed ? IfClosed : IfOpen};
}

class SearchCodePanel : public SessionPanel {
public:
    explicit SearchCodePanel(Session& session) : SessionPanel(session) {
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        for (int move = 0; move < 8; ++move) {
            neighbours_[move] = new FitLabel("neighbour", fontOf(scaled(12)), 1.05);
            grid->addWidget(neighbours_[move], move % 4, move / 4);
        }
        setLayout(column({{code_, 1}, fine_, grid}, 3));
        fine_->setObjectName("fineSteps");
        fine_->setFocusPolicy(Qt::TabFocus);
        connect(fine_, &QCheckBox::clicked, this,
                [this](bool on) { this->session().setView(&ViewState::fineSteps, on); });
    }

private:
    void refresh() override {
        fine_->setChecked(scene().view.fineSteps);
        const Tick now = scene().path ? tick() : 0;
        const Expansion expansion = now > 0 ? scene().path->trace.expansion(stepOf(now)) : Expansion{};
        const int visited = expansion.outcomes ? neighboursVisited(now) : 0;

        QList<int> lit{Start};
        if (now > 0 && now == scene().path->trace.lastTick())
            lit = {expansion.outcomes ? NoRoute : IfTarget};
        else if (now > 0)
            lit = scene().view.fineSteps && visited > 0 ? linesFor(expansion.outcomes->at(visited - 1))
                                                        : QList<int>{Take};
        code_->display(codeFor(scene().setup->settings), lit);

        for (int move = 0; move < 8; ++move) {
            if (move >= visited) {
                neighbours_[move]->display(expansion.outcomes ? QString::number(move + 1) : QString(),
                                           theme().faintText);
                continue;
            }
            const Outcome outcome = expansion.outcomes->at(move);
            const QString name =
                outcome == Outcome::OffBoard ? "" : squareText(expansion.square + kKnightMoves[move]) + ' ';
            neighbours_[move]->display(QStringLiteral("%1  %2%3").arg(move + 1).arg(name, nameOf(outcome)),
                                       outcome >= Outcome::Improved ? theme().good : theme().faintText);
        }
    }

    CodeView* code_ = new CodeView("searchCode");
    QCheckBox* fine_ = new QCheckBox(Tr::tr("Step through the neighbours"));
    std::array<FitLabel*, 8> neighbours_{};
};

} // namespace

QWidget* makeSearchCodePanel(Session& session) {
    return new SearchCodePanel(session);
}

} // namespace knightline::ui
