#pragma once

namespace knightline::ui {

enum class Language { System, English, Chinese };

/// Installs the translations, Qt's own too. Text that is made afterwards is in this language.
void useLanguage(Language language);

} // namespace knightline::ui
