#include "ui/panels/panels.h"
#include "ui/panels/session_panel.h"
#include "ui/session/free_play.h"

#include <QCheckBox>

namespace knightline::ui {
namespace {

class PlayersPanel : public SessionPanel {
public:
    explicit PlayersPanel(Session& session) : SessionPanel(session, Follows::Scene) {
        hide_->setObjectName("hideValues");
        hide_->setFocusPolicy(Qt::TabFocus);
        connect(hide_, &QCheckBox::clicked, this,
                [&session](bool on) { session.setView(&ViewState::hideAnswers, on); });
        setLayout(column({row({nameLabel(Player::Alice), {alice_, 1}, nameLabel(Player::Bob), {bob_, 1}}),
                          row({hide_, Item::space(), takeBack_})},
                         4));
    }

private:
    static QLabel* nameLabel(Player player) {
        QLabel* label = plainLabel(nameOf(player));
        label->setStyleSheet("font-weight: bold; color: " + theme().of(player).name());
        return label;
    }

    QComboBox* strategyBox(const char* name, Player player, Strategy Players::* field) {
        return comboBox(name, nameOf(player), {Tr::tr("Perfect"), Tr::tr("Greedy"), Tr::tr("Person")},
                        [this, field](int index) {
                            Players players = scene().view.players;
                            players.*field = static_cast<Strategy>(index);
                            session().setPlayers(players);
                            if (players.alice != Strategy::Person && players.bob == Strategy::Person)
                                session().playback().play();
                        });
    }

    void refresh() override {
        alice_->setCurrentIndex(static_cast<int>(scene().view.players.alice));
        bob_->setCurrentIndex(static_cast<int>(scene().view.players.bob));
        hide_->setChecked(scene().view.hideAnswers);
        takeBack_->setEnabled(!scene().view.chosen.empty());
    }

    QComboBox* alice_ = strategyBox("alice", Player::Alice, &Players::alice);
    QComboBox* bob_ = strategyBox("bob", Player::Bob, &Players::bob);
    QCheckBox* hide_ = new QCheckBox(Tr::tr("Hide values"));
    QPushButton* takeBack_ = pushButton("takeBack", Tr::tr("Take back"), [this] { takeBack(session()); });
};

} // namespace

QWidget* makePlayersPanel(Session& session) {
    return new PlayersPanel(session);
}

} // namespace knightline::ui
