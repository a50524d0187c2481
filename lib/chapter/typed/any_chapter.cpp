// What every chapter does with a whole input, given what it does with one case.
#include "lib/chapter/console.hpp"
#include "lib/chapter/typed/case.hpp"
#include "lib/numbers.hpp"
#include "lib/shrinking.hpp"

namespace proofread {
namespace {

using Objection = std::optional<Fault>;

template <class Value>
Result<Value> unless(const Objection& fault, Value value) {
    if (fault) return tl::unexpected(*fault);
    return value;
}

Fault too_large(const Case& one, std::string_view expected, std::string_view advice = "") {
    return {one.start, fmt::format("expected {}, found a larger one{}", expected, advice)};
}

/// The contest's limits on T and on the sum, in words.
std::array<std::string, 2> statements_of(const ManyCases& many) {
    return {stated("T ≤ {}", many.contest_cases),
            many.total_name + stated(" ≤ {}", many.contest_total)};
}

/// Builds a Validation case by case.
struct Validator {
    void add(const Case& one) {
        const auto breach = [&](const std::string& statement) {
            if (std::ranges::count(found.breaches, statement, &Fault::message) > 0) return;
            found.breaches.push_back({one.start, statement});
        };
        ++found.cases;
        for (const auto& broken : one.statements(Limits::Gather::broken)) breach(broken);
        if (const auto& many = outline.many_cases) {
            const bool total_was_kept = total <= many->contest_total;
            total += one.weight();
            if (total_was_kept && total > many->contest_total) breach(statements_of(*many)[1]);
            if (found.cases == many->contest_cases + 1) breach(statements_of(*many)[0]);
        }
        std::erase_if(found.subtasks,
                      [&](int subtask) { return !found.breaches.empty() || !one.fits(subtask); });
    }

    const Outline& outline;
    Validation found{.subtasks = numbers_from(1, outline.facts.subtasks.size())};
    std::int64_t total = 0;
};

class AnyChapter final : public Chapter, Batch, Dialogue, Play {
public:
    explicit AnyChapter(Outline outline) : outline_(std::move(outline)) {
        auto& limits = outline_.facts.contest_limits;
        limits = outline_.blank->statements(Limits::Gather::all);
        if (many_) std::ranges::copy(statements_of(*many_), std::back_inserter(limits));
    }

private:
    const Facts& facts() const override { return outline_.facts; }
    const Batch* batch() const override { return outline_.is_dialogue ? nullptr : this; }
    const Dialogue* dialogue() const override { return outline_.is_dialogue ? this : nullptr; }
    const Play* play() const override { return outline_.is_playable ? this : nullptr; }

    Result<Validation> validate(Reader& reader, std::string* answers) const override {
        Validator validator{outline_};
        const auto fault = for_each_case(reader, [&](const Case::Held& one) {
            validator.add(*one);
            return answers ? one->solve(fastest_for(*one), answers) : objection_to(*one);
        });
        return unless(fault, validator.found);
    }

    Result<std::string> rewrite(Reader& reader) const override {
        return read_cases(reader).map([&](const auto& cases) { return text_of(cases); });
    }

    Result<Explanation> explain(Reader& reader) const override {
        constexpr int most_cases_worked = 10;
        Working working(facts().contest.name);
        std::string answers;
        std::int64_t cases = 0;
        const auto fault = for_each_case(reader, [&](const Case::Held& one) {
            auto objection = one->solve(fastest_for(*one), &answers);
            if (objection || ++cases > most_cases_worked) return objection;
            if (cases == 2) working.put_before_titles("Case 1: ", 0);
            const std::size_t earlier = working.steps.size();
            one->explain(working);
            if (cases > 1) working.put_before_titles(fmt::format("Case {}: ", cases), earlier);
            return objection;
        });
        if (working.steps.empty()) {
            working.step("No working").say("This chapter gives only the answer.");
        } else if (cases > most_cases_worked) {
            working.step("The other cases");
            working.say(
                "Later cases are answered but not worked. To see one worked, explain it by "
                "itself.");
        }
        return unless(fault, Explanation{std::move(answers), std::move(working.steps)});
    }

    std::string generate(const Order& order) const override {
        Random random(order.seed);
        std::vector<Case::Held> cases;
        std::int64_t total = 0;
        do {
            const Case::Held next = outline_.blank->blank();
            next->draw(order.family, random, order.size);
            if (many_) total += next->weight();
            if (!cases.empty() && total > many_->contest_total) break;
            cases.push_back(next);
        } while (std::ssize(cases) < std::min(order.cases, facts().most_cases));
        return text_of(cases);
    }

    bool offer_smaller(std::string_view input, const Taker& takes_it) const override {
        // A fault that needs several cases is state left over, for which a few are enough.
        constexpr std::size_t most_cases_shrunk = 8;
        const auto cases = cases_in(input);
        for (const auto& fewer : shorter_lists(cases, 1)) {
            if (takes_it(text_of(fewer))) return true;
        }
        if (cases.size() > most_cases_shrunk) return false;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            auto changed = cases;
            for (const auto& shrunk : cases[index]->smaller()) {
                changed[index] = shrunk;
                if (takes_it(text_of(changed))) return true;
            }
        }
        return false;
    }

    Result<std::function<void()>> prepare(Reader& reader, std::size_t tier) const override {
        const Method method{Method::Kind::tier, tier};
        return read_cases(reader, [&](const Case& one) { return refusal_of(method, one); })
            .map([&](const std::vector<Case::Held>& cases) -> std::function<void()> {
                return [method, cases] {
                    for (const auto& one : cases) one->solve(method, nullptr);
                };
            });
    }

    std::vector<Step> figures() const override {
        Working working(facts().contest.name);
        if (outline_.figures) outline_.figures(working);
        return working.steps;
    }

    /// A batch that would be too much for a slow tier or a mistake is refused before any of it is
    /// solved.
    Result<std::string> solve(Reader& reader, Method method) const override {
        std::string answers;
        const auto answer = [&](const Case::Held& one) {
            if (auto refusal = refusal_of(method, *one)) return refusal;
            return one->solve(settled(method, *one), &answers);
        };
        const auto admit = gatekeeper_of(method);
        if (!admit) {
            const auto fault = for_each_case(reader, answer);
            return unless(fault, std::move(answers));
        }
        const auto admitted = read_cases(reader, [&](const Case& one) {
            const auto refusal = refusal_of(method, one);
            return refusal ? refusal : admit(one);
        });
        if (!admitted) return tl::unexpected(admitted.error());
        for (const auto& one : *admitted) {
            if (const auto fault = answer(one)) return tl::unexpected(*fault);
        }
        return answers;
    }

    std::optional<std::string> submitted(std::string_view input) const override {
        Reader reader(input);
        const auto validation = validate(reader, nullptr);
        if (!validation || !validation->breaches.empty()) return std::nullopt;
        const auto cases = cases_in(input);
        if (outline_.main) return console::output_of(outline_.main, text_of(cases));
        std::string answers;
        for (const auto& one : cases) {
            const auto answer = one->submitted();
            if (!answer) return std::nullopt;
            answers += *answer;
        }
        return answers;
    }

    bool accepts(std::string_view expected, std::string_view got) const override {
        return outline_.accepts(expected, got);
    }

    std::optional<std::string> as_calls(std::string_view input) const override {
        const auto cases = cases_in(input);
        return cases.size() == 1 ? cases.front()->as_calls() : std::nullopt;
    }

    Result<std::unique_ptr<Speaker>> judge(Reader& reader, std::uint64_t seed) const override {
        Random random(seed);
        return read_cases(reader).map([&](const auto& cases) { return cases[0]->judge(random); });
    }

    Result<std::unique_ptr<Speaker>> judge_hiding(Reader& reader, Reader& secrets) const override {
        return read_cases(reader).and_then([&](const auto& cases) {
            auto made = cases[0]->judge_hiding(secrets);
            return unless(secrets.fault(), std::move(made));
        });
    }

    std::unique_ptr<Speaker> player(Method method) const override {
        return outline_.blank->player([this, method](const Case& heard) {
            return unless(refusal_of(method, heard), settled(method, heard));
        });
    }

    Result<Scene> after(Reader& reader, std::span<const std::string> moves) const override {
        std::unique_ptr<Match> match;
        const auto fault = for_each_case(reader, [&](const Case::Held& one) -> Objection {
            if (match) return std::nullopt;
            Invitation invitation = one->match();
            if (!invitation) {
                return too_large(*one, "a game to play by hand (" + invitation.error() + ")");
            }
            match = std::move(*invitation);
            return objection_to(*one);
        });
        return fault ? tl::unexpected(*fault) : match->replay(moves);
    }

    /// Hands each case to `visit`, which returns a fault to stop. The last is visited only if
    /// nothing follows it. A case that `visit` does not keep is overwritten by the next.
    Objection for_each_case(Reader& reader, const auto& visit) const {
        Case::Held one;
        for (auto left = many_ ? reader.number("T", 1, many_->our_cases) : 1; left > 0; --left) {
            if (one.use_count() != 1) one = outline_.blank->blank();
            reader.peek();
            one->start = reader.place();
            one->read(reader);
            if (left == 1) {
                reader.skip_output();
                reader.expect_end();
            }
            if (!reader.ok()) return reader.fault();
            if (Objection fault = visit(one)) return fault;
        }
        return std::nullopt;
    }

    /// Sees an input's cases in turn, and may object to one.
    using Gatekeeper = std::function<Objection(const Case&)>;

    Result<std::vector<Case::Held>> read_cases(Reader& reader, const Gatekeeper& admit = {}) const {
        std::vector<Case::Held> cases;
        const auto fault = for_each_case(reader, [&](const Case::Held& one) {
            cases.push_back(one);
            return admit ? admit(*one) : std::nullopt;
        });
        return unless(fault, std::move(cases));
    }

    std::vector<Case::Held> cases_in(std::string_view valid_input) const {
        Reader reader(valid_input);
        return *read_cases(reader);
    }

    std::string text_of(const std::vector<Case::Held>& cases) const {
        std::string text = many_ ? fmt::format("{}\n", cases.size()) : "";
        for (const auto& one : cases) text += one->text();
        return text;
    }

    /// Solves the case only if nothing else can show that it breaks the rules.
    Objection objection_to(const Case& one) const {
        return outline_.can_object ? one.solve(fastest_for(one), nullptr) : std::nullopt;
    }

    Method fastest_for(const Case& one) const {
        std::size_t tier = facts().tiers.size() - 1;
        while (tier > 0 && !one.is_in_reach(tier)) --tier;
        return {Method::Kind::tier, tier};
    }

    Method settled(Method method, const Case& one) const {
        return method.kind == Method::Kind::fastest ? fastest_for(one) : method;
    }

    const TierFacts& tier_of(Method method) const { return facts().tiers[method.index]; }

    /// Why a method does not take a case.
    Objection refusal_of(Method method, const Case& one) const {
        if (method.kind == Method::Kind::mistake) {
            if (one.statements(Limits::Gather::broken).empty()) return std::nullopt;
            return too_large(one, "a case within the contest's limits, as a mistake needs");
        }
        if (method.kind == Method::Kind::fastest || one.is_in_reach(method.index)) return {};
        const TierFacts& tier = tier_of(method);
        return too_large(one, fmt::format("a case that tier {} takes ({})", tier.name, tier.reach),
                         fmt::format("; tier {} takes it", tier_of(fastest_for(one)).name));
    }

    /// Objects once the cases are too many for a method. Null if they never are.
    Gatekeeper gatekeeper_of(Method method) const {
        if (!many_ || method.kind == Method::Kind::fastest) return nullptr;
        if (method.kind == Method::Kind::mistake) {
            return [validator = Validator{outline_}](const Case& one) mutable -> Objection {
                validator.add(one);
                if (validator.found.breaches.empty()) return std::nullopt;
                return Fault{one.start, fmt::format("expected {}, as a mistake needs, found more",
                                                    validator.found.breaches.front().message)};
            };
        }
        if (!tier_of(method).is_estimated) return nullptr;
        return [this, method, spent = 0.0, cases = 0](const Case& one) mutable -> Objection {
            constexpr double most_nanoseconds = 2e9;
            spent += one.nanoseconds(method.index);
            if (++cases == 1 || spent <= most_nanoseconds) return std::nullopt;
            return Fault{
                one.start,
                fmt::format("expected no more cases than tier {} can solve in a few seconds "
                            "(here the first {}), found more; tier {} takes them all",
                            tier_of(method).name, cases - 1, tier_of(fastest_for(one)).name)};
        };
    }

    Outline outline_;
    const std::optional<ManyCases>& many_ = outline_.many_cases;
};

}  // namespace

std::unique_ptr<Chapter> make_chapter(Outline outline) {
    return std::make_unique<AnyChapter>(std::move(outline));
}

}  // namespace proofread
