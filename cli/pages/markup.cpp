#include "cli/pages/markup.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "lib/text.hpp"

namespace proofread::cli::pages {
namespace {

struct Symbol {
    std::string_view text;
    std::string_view formula;
};

/// A formula stands before any other that is the start of it.
constexpr auto symbols = std::to_array<Symbol>({
    {"≤", "\\leq"}, {"≤", "\\le"},     {"≥", "\\geq"},    {"≥", "\\ge"},    {"≠", "\\neq"},
    {"≠", "\\ne"},  {"…", "\\ldots"},  {"…", "\\dots"},   {"·", "\\cdot"},  {"×", "\\times"},
    {"→", "\\to"},  {"⌊", "\\lfloor"}, {"⌋", "\\rfloor"}, {"⌈", "\\lceil"}, {"⌉", "\\rceil"},
    {"∑", "\\sum"}, {"⊕", "\\oplus"},  {"●", "\\bullet"}, {"∞", "\\infty"}, {"−", "-"},
});

bool take(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
}

std::string_view take_byte(std::string_view& text) {
    const auto byte = text.substr(0, 1);
    text.remove_prefix(byte.size());
    return byte;
}

/// All before `end`, which is taken too.
std::string_view take_until(std::string_view& text, std::string_view end) {
    const auto taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + end.size()));
    return taken;
}

const Symbol* take_symbol(std::string_view& text, std::string_view Symbol::* spelling) {
    for (const Symbol& symbol : symbols) {
        if (take(text, symbol.*spelling)) return &symbol;
    }
    return nullptr;
}

std::string take_superscripts(std::string_view& text) {
    for (std::size_t digit = 0; digit < superscripts.size(); ++digit) {
        if (take(text, superscripts[digit])) return std::to_string(digit) + take_superscripts(text);
    }
    return {};
}

std::string formula_as_text(std::string_view formula);

std::string raised(std::string_view exponent) {
    if (exponent.find_first_not_of("0123456789") != std::string_view::npos) {
        const auto text = formula_as_text(exponent);
        return exponent.size() == 1 ? '^' + text : "^(" + text + ')';
    }
    std::string text;
    for (const char digit : exponent) text += superscripts.at(digit - '0');
    return text;
}

std::string formula_as_text(std::string_view formula) {
    std::string text;
    while (!formula.empty()) {
        if (take(formula, "\\lfloor ")) {
            text += "⌊";
        } else if (take(formula, " \\rfloor")) {
            text += "⌋";
        } else if (take(formula, "\\bmod")) {
            text += "mod";
        } else if (take(formula, "\\operatorname{") || take(formula, "\\mathrm{") ||
                   take(formula, "\\text{")) {
            text += take_until(formula, "}");
        } else if (const Symbol* symbol = take_symbol(formula, &Symbol::formula)) {
            text += symbol->text;
        } else if (take(formula, "^")) {
            text += raised(take(formula, "{") ? take_until(formula, "}") : take_byte(formula));
        } else {
            take(formula, "\\");  // What follows is a brace, or a name such as min.
            text += take_byte(formula);
        }
    }
    return text;
}

bool starts_with_link(std::string_view markdown) {
    if (!take(markdown, "[")) return false;
    take_until(markdown, "]");
    return markdown.starts_with('(');
}

/// How one kind of output spells each kind of span. The last two are given what is inside, done.
struct Style {
    std::string (*words)(std::string_view);
    std::string (*code)(std::string_view);
    std::string (*formula)(std::string_view);
    std::string (*strong)(std::string_view);
    std::string (*emphasis)(std::string_view);
};

std::string restyled(std::string_view markdown, const Style& style) {
    std::string done;
    while (!markdown.empty()) {
        if (take(markdown, "`")) {
            done += style.code(take_until(markdown, "`"));
        } else if (take(markdown, "$$")) {
            done += style.formula(take_until(markdown, "$$"));
        } else if (take(markdown, "$")) {
            done += style.formula(take_until(markdown, "$"));
        } else if (take(markdown, "**")) {
            done += style.strong(restyled(take_until(markdown, "**"), style));
        } else if (take(markdown, "*")) {
            done += style.emphasis(restyled(take_until(markdown, "*"), style));
        } else if (starts_with_link(markdown)) {
            done += restyled(take_until(markdown, "](").substr(1), style);
            take_until(markdown, ")");  // It leads to a page of the book.
        } else {
            const auto words = markdown.substr(0, markdown.find_first_of("`$*[", 1));
            markdown.remove_prefix(words.size());
            done += style.words(words);
        }
    }
    return done;
}

std::string unchanged(std::string_view text) {
    return std::string(text);
}

}  // namespace

std::string markdown_as_text(std::string_view markdown) {
    return restyled(markdown,
                    {.words = unchanged,
                     .code = [](std::string_view code) { return fmt::format("`{}`", code); },
                     .formula = formula_as_text,
                     .strong = unchanged,
                     .emphasis = unchanged});
}

std::string markdown_as_latex(std::string_view markdown) {
    using Span = std::string_view;
    return restyled(markdown,
                    {.words = text_as_latex,
                     .code = [](Span code) { return "\\texttt{" + text_as_latex(code) + '}'; },
                     .formula = [](Span formula) { return fmt::format("${}$", formula); },
                     .strong = [](Span inside) { return fmt::format("\\textbf{{{}}}", inside); },
                     .emphasis = [](Span inside) { return fmt::format("\\emph{{{}}}", inside); }});
}

std::string text_as_latex(std::string_view text) {
    std::string latex;
    while (!text.empty()) {
        if (const Symbol* symbol = take_symbol(text, &Symbol::text)) {
            latex += fmt::format("\\ensuremath{{{}}}", symbol->formula);
        } else if (const auto digits = take_superscripts(text); !digits.empty()) {
            latex += fmt::format("\\ensuremath{{{{}}^{{{}}}}}", digits);
        } else if (take(text, "\\")) {
            latex += "\\textbackslash{}";
        } else if (text.find_first_of("^~") == 0) {
            latex += fmt::format("\\{}{{}}", take_byte(text));
        } else {
            if (text.find_first_of("#$%&_{}") == 0) latex += '\\';
            latex += take_byte(text);
        }
    }
    return latex;
}

}  // namespace proofread::cli::pages
