// The heuristic lab: a formula, its verdict, and a position that it gets wrong.
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/path/panels.h"
#include "ui/path/solver.h"
#include "ui/path/words.h"

#include <QFormLayout>

namespace knightline::ui {
namespace {

class LabPanel : public SessionPanel {
public:
    explicit LabPanel(Session& session) : SessionPanel(session, Follows::Model) {
        auto* help = new Paragraph("formulaHelp", fontOf(smallestText()));
        help->display(
            Tr::tr("Choose a heuristic, or type a formula over dx and dy, or x1, y1, x2 and y2, with min, max, "
                   "abs, sqrt, pow, floor and ceil."),
            theme().faintText);
        auto* form = new QFormLayout;
        form->addRow("h =", makeHeuristicField(session, Racer::Left));
        QWidget* field = framed(form);
        // A slide has a heuristic of its own, and words of its own for the harm.
        const auto parts = [=, this, &session]() -> std::vector<Ranked> {
            if (session.isPresenting() && !session.showsOwn() && !searchOptions(session.view()).triesHeuristic)
                return {{formula_}, {admissible_}, {consistent_, 1}, {overestimates_, 2}, {steep_, 3}};
            if (session.isPresenting())
                return {{field},    {admissible_}, {consistent_}, {overestimates_, 1},
                        {harm_, 2}, {steep_, 3},   {buttons_, 2}};
            return {{field}, {help, 1}, {admissible_}, {overestimates_}, {harm_}, {consistent_}, {steep_}, {buttons_}};
        };
        column_ = new RankedColumn(
            {field, formula_, help, admissible_, consistent_, overestimates_, harm_, steep_, buttons_}, parts);
        setLayout(column({column_}));
    }

private:
    template <typename Result>
    QString pendingText(const Result& result) const {
        if (result.error())
            return describe(result.error(), model().notation());
        return result.status() == Status::Cancelled ? Tr::tr("Cancelled") : Tr::tr("Checking…");
    }

    void refresh() override {

        formula_->display(summaryOf(model().setup->settings, model().scenario().board.piece()));
        column_->rearrange();
        const bool hidden = model().view.hideAnswers;
        const LabReport* report = hidden ? nullptr : session().solvers().get<LabSolver>().labReport().value().get();
        const auto showFact = [&](Paragraph* label, const QString& name, bool holds) {
            label->display((report == nullptr ? "? "
                            : holds           ? "✓ "
                                              : "✗ ") +
                               name,
                           report == nullptr ? theme().faintText
                           : holds           ? theme().good
                                             : theme().bad);
        };
        const bool admissible = report == nullptr || report->verdict.admissible();
        const bool consistent = report == nullptr || report->verdict.consistent;
        showFact(admissible_, admissible ? Tr::tr("Admissible") : Tr::tr("Not admissible"), admissible);
        showFact(consistent_, consistent ? Tr::tr("Consistent") : Tr::tr("Not consistent"), consistent);
        overestimates_->display(report != nullptr ? overestimateText(report->verdict)
                                : hidden          ? QString()
                                                  : pendingText(session().solvers().get<LabSolver>().labReport()));
        harm_->display(hidden ? QString() : harmText(report));
        const auto& found = session().solvers().get<LabSolver>().counterexample().value();
        show_->setEnabled(found && *found && !hidden);
        steep_->display(consistent ? QString() : inconsistencyText(report->verdict));
        const auto& reopening = session().solvers().get<LabSolver>().reopening().value();
        reopen_->setVisible(!consistent);
        reopen_->setEnabled(reopening && *reopening);
    }

    QString inconsistencyText(const HeuristicVerdict& verdict) const {
        // The one on the board, if this target has one.
        const bool isDrawn = searchResults(model()).overlay && searchResults(model()).overlay->steepMove;
        const std::optional<SteepMove>& move = isDrawn ? searchResults(model()).overlay->steepMove : verdict.steepMove;
        if (!move)
            return Tr::tr("h is not 0 on the target, though it falls by no more than any move costs.");
        QString text = Tr::tr("From %1 to %2, h falls from %3 to %4, but the move costs only %5.")
                           .arg(squareText(move->from), squareText(move->to), costText(move->hBefore),
                                costText(move->hAfter), costText(move->cost, move->hBefore - move->hAfter));
        if (!isDrawn)
            text += ' ' + Tr::tr("That is with the target on %1.").arg(squareText(move->target));
        const auto& search = session().solvers().get<LabSolver>().reopening();
        return text + ' ' +
               (!search.value()   ? pendingText(search)
                : *search.value() ? Tr::tr("So A* can close a square too early, and must reopen it.")
                                  : Tr::tr("No small board was found on which A* must reopen a square."));
    }

    QString overestimateText(const HeuristicVerdict& verdict) const {
        const bool oneTarget = model().scenario().board.area() > kMaxSquaresForAllPairs;
        if (verdict.admissible())
            return oneTarget ? Tr::tr("It never overestimates the way to the current target.")
                             : Tr::tr("It never overestimates on this board.");
        const Overestimate& worst = *verdict.counterexample;
        const double cost = model().setup->settings.moveCost;
        const QString way =
            lengthText(model().scenario().board, worst.distance) +
            (cost == 1 ? QString() : " (" + Tr::tr("cost %1").arg(cost * toDouble(worst.distance)) + ')');
        return (oneTarget
                    ? Tr::tr("For the current target it overestimates on %1 squares, marked + on the board.")
                    : Tr::tr("It overestimates on %1 ordered pairs; those with this target are marked + on the board."))
                   .arg(countText(verdict.overestimates)) +
               ' ' +
               Tr::tr("From %1 to %2 it says %3, but the way takes %4.")
                   .arg(squareText(worst.knight), squareText(worst.target), costText(worst.estimate), way);
    }

    QString harmText(const LabReport* report) const {
        QStringList facts;
        if (report != nullptr && report->triedAllPairs)
            facts << (report->longerRoute
                          ? Tr::tr("On this board, A* returns longer routes with it between some squares.")
                          : Tr::tr("On this board, every route that A* returns with it is shortest."));
        const auto& search = session().solvers().get<LabSolver>().counterexample();
        if (!search.value())
            facts << pendingText(search);
        else if (const std::optional<LongerRoute>& found = *search.value())
            facts << Tr::tr("The smallest open board with a longer route is %1×%2: %3 instead of %4.")
                         .arg(found->scenario.board.width())
                         .arg(found->scenario.board.height())
                         .arg(lengthText(found->scenario.board, found->cost.units()),
                              costText(found->cheapest.units()));
        else
            facts << Tr::tr("No open board up to %1×%1 has a longer route.").arg(kLargestCounterexampleSide);
        return facts.join(' ');
    }

    void load(const Scenario& scenario, Revisit revisit) {
        Setup setup = session().setup();
        setup.scenario = scenario;
        setup.settings.algorithm = Algorithm::AStar;
        setup.settings.weight = 1;
        setup.settings.revisit = revisit;
        session().document().edit(std::move(setup), Tr::tr("Load a counterexample"));
    }

    void loadReopening() {
        const Reopening found = **session().solvers().get<LabSolver>().reopening().value();
        session().setOption(&SearchOptions::fineSteps, false);
        load(found.scenario, Revisit::Reopen);
        session().playback().seek(found.step);
        session().announce(Tr::tr("The search now reopens closed squares. Undo brings your position back."));
    }

    void loadCounterexample() {
        load((*session().solvers().get<LabSolver>().counterexample().value())->scenario,
             model().setup->settings.revisit);
        session().playback().seek(Playback::kEnd);
        session().announce(
            Tr::tr("This is the smallest board on which it goes wrong. Undo brings your position back."));
    }

    RankedColumn* column_;
    Paragraph* formula_ = new Paragraph("labFormula", fontOf(scaled(14)));
    Paragraph* admissible_ = new Paragraph("admissible", fontOf(scaled(16), true));
    Paragraph* consistent_ = new Paragraph("consistent", fontOf(scaled(16), true));
    Paragraph* overestimates_ = new Paragraph("overestimates", fontOf(scaled(14)));
    Paragraph* harm_ = new Paragraph("harm", fontOf(scaled(14)));
    QPushButton* show_ = pushButton("counterexample", Tr::tr("Show a longer route"), [this] { loadCounterexample(); });
    Paragraph* steep_ = new Paragraph("steepMove", fontOf(scaled(14)));
    QPushButton* reopen_ = pushButton("reopening", Tr::tr("Show a reopening"), [this] { loadReopening(); });

    QWidget* buttons_ = framed((session().isPresenting() ? column : row)({show_, reopen_}, 4));
};

} // namespace

QWidget* makeLabPanel(Session& session) {
    return new LabPanel(session);
}

} // namespace knightline::ui
