#pragma once

#include <QStringList>

#include <vector>

// Java, C, C++ and JavaScript are alike enough for one reader. It follows brackets and statements,
// and leaves types and errors to their compilers.
namespace guesswork::braces {

enum class Syntax { Java, C, JavaScript };

struct Token {
    enum class Kind { Word, Number, Quoted, Sign };

    Kind kind = Kind::Sign;
    QString text;
    qsizetype start = 0;
    int line = 0;
    int partner = -1; ///< of a bracket
    int parent = -1;  ///< the bracket that is open around it
};

/// The tokens from `begin` up to but not including `end`.
struct Span {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool contains(int at) const { return begin <= at && at < end; }
    std::vector<int> all() const;
};

/// A program without its comments and its lines for the preprocessor.
class Tokens {
public:
    /// There are none if its brackets do not match, or if it is far larger than an exercise.
    Tokens(QString text, Syntax syntax);

    const QString& text() const { return text_; }
    Syntax syntax() const { return syntax_; }
    Span whole() const { return {0, static_cast<int>(tokens_.size())}; }
    /// An empty token outside the program.
    const Token& operator[](int at) const;

    /// `choices` are parted by spaces: "if while for".
    bool is(int at, std::string_view choices) const;
    bool isWord(int at) const { return (*this)[at].kind == Token::Kind::Word; }
    /// Whether it is this variable, and not a member of that name as in "other.name".
    bool isName(int at, const QString& name) const;
    bool has(Span span, std::string_view choices) const;
    bool hasName(Span span, const QString& name) const;

    /// The token after this one, or after its partner if it opens a bracket.
    int skip(int at) const { return std::max(at, (*this)[at].partner) + 1; }
    Span inside(int bracket) const { return {bracket + 1, (*this)[bracket].partner}; }
    /// The first of the choices that is in no further bracket, or else the span's end.
    int find(Span span, std::string_view choices) const;
    std::vector<Span> split(Span span, std::string_view choices) const;
    /// With no spaces.
    QString textOf(Span span) const;

private:
    bool matchBrackets();

    QString text_;
    Syntax syntax_;
    std::vector<Token> tokens_;
    Token none_;
};

/// Changes to a program that leave every token on its line.
class Edits {
public:
    explicit Edits(const Tokens& tokens);

    /// Texts at one place stand in the order in which they were added.
    void before(int at, const QString& text) { edits_[at].before += text; }
    void after(int at, const QString& text) { edits_[at].after += text; }
    void replace(int at, const QString& text) { edits_[at].text = text; }
    void remove(Span span);
    bool isRemoved(int at) const { return edits_[at].text.isEmpty(); }

    /// On one line, with what was replaced but without what was added.
    QString textOf(Span span) const;
    QString applied() const;

private:
    struct Edit {
        QString before, text, after;
    };

    const Tokens* tokens_;
    std::vector<Edit> edits_;
};

} // namespace guesswork::braces
