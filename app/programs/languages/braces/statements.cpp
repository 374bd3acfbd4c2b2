#include "programs/languages/braces/statements.h"

namespace guesswork::braces {
namespace {

using StatementKind = Statement::Kind;

constexpr int deepestStatement = 200;

bool lineEndsStatement(const Tokens& tokens, int next) {
    const bool mayEnd = tokens[next - 1].kind == Token::Kind::Sign
                            ? tokens.is(next - 1, ") ] } ++ --")
                            : !tokens.is(next - 1, "const let var new await typeof in of");
    const bool mayStart = tokens[next].kind == Token::Kind::Sign
                              ? tokens.is(next, "++ -- !")
                              : !tokens.is(next, "in instanceof");
    return tokens.syntax() == Syntax::JavaScript && tokens[next].line > tokens[next - 1].line &&
           mayEnd && mayStart;
}

class StatementReader {
public:
    explicit StatementReader(const Tokens& tokens) : tokens_(tokens) {}

    std::vector<Statement> readAll(Span span) {
        std::vector<Statement> statements;
        for (int at = span.begin; at < span.end; at = statements.back().span.end)
            statements.push_back(read({at, span.end}));
        return statements;
    }

private:
    Statement read(Span rest) {
        Statement statement{.span = {rest.begin, rest.begin}};
        if (++depth_ > deepestStatement || !readCompound(statement, rest.end)) {
            const int end = endOfDefinition(rest);
            statement.kind = end ? StatementKind::Definition : StatementKind::Simple;
            statement.span.end = end ? end : endOfSimple(tokens_, rest);
        }
        --depth_;
        statement.span.end = std::min(statement.span.end, rest.end);
        return statement;
    }

    bool readCompound(Statement& statement, int limit) {
        int& at = statement.span.end;
        const auto take = [&](std::string_view words) {
            const bool isThere = at < limit && tokens_.is(at, words);
            at += isThere ? 1 : 0;
            return isThere;
        };
        const auto takeHead = [&] {
            take("await constexpr");
            if (tokens_.is(at, "(")) {
                statement.head = tokens_.inside(at);
                at = tokens_.skip(at);
            }
        };
        const auto takePart = [&] {
            if (at < limit)
                at = statement.parts.emplace_back(read({at, limit})).span.end;
        };
        if (tokens_.is(at, "{")) {
            statement.kind = StatementKind::Block;
            statement.parts = readAll(tokens_.inside(at));
            at = tokens_.skip(at);
        } else if (take("if")) {
            statement.kind = StatementKind::If;
            takeHead();
            takePart();
            if (take("else"))
                takePart();
        } else if (take("while for")) {
            statement.kind = StatementKind::Loop;
            takeHead();
            takePart();
        } else if (take("do")) {
            statement.kind = StatementKind::Loop;
            takePart();
            take("while");
            takeHead();
            take(";");
        } else if (take("switch try synchronized")) {
            statement.kind = StatementKind::Wrapper;
            do {
                takeHead();
                takePart();
            } while (take("catch finally"));
        }
        return statement.kind != StatementKind::Simple;
    }

    /// 0 if the span starts with none.
    int endOfDefinition(Span rest) const {
        int at = rest.begin;
        if (tokens_.is(at, "case default")) {
            const int sign = tokens_.find(rest, ": ->");
            if (tokens_.is(sign, ":"))
                return sign + 1;
            return tokens_.is(sign + 1, "{") ? tokens_.skip(sign + 1) : endOfSimple(tokens_, rest);
        }
        if (tokens_.isWord(at) && tokens_.is(at + 1, ":"))
            return at + 2;
        while (tokens_.is(at, "export default async"))
            ++at;
        if (tokens_.syntax() == Syntax::JavaScript && tokens_.is(at, "import"))
            return endOfSimple(tokens_, rest);
        const bool defines = tokens_.syntax() == Syntax::JavaScript
                                 ? tokens_.is(at, "function class")
                                 : tokens_.syntax() == Syntax::Java && tokens_.is(at, "class");
        return defines ? tokens_.skip(tokens_.find(rest, "{")) : 0;
    }

    const Tokens& tokens_;
    int depth_ = 0;
};

} // namespace

std::vector<Statement> statementsIn(const Tokens& tokens, Span span) {
    return StatementReader(tokens).readAll(span);
}

int endOfSimple(const Tokens& tokens, Span span) {
    int at = span.begin;
    do {
        at = tokens.skip(at);
    } while (at < span.end && !tokens.is(at - 1, ";") && !lineEndsStatement(tokens, at));
    return at;
}

bool isAssigned(const Tokens& tokens, int at) {
    return tokens.isWord(at) && tokens.isName(at, tokens[at].text) &&
           (tokens.is(at + 1, "= += -= *= /= >>= >>>= ++ --") || tokens.is(at - 1, "++ --"));
}

bool readsInput(const Tokens& tokens, Span span) {
    return tokens.has(span, "scanf scanf_s cin gets fgets getchar getch _getch getline get_int "
                            "nextInt nextLong nextDouble nextFloat nextLine next readLine readInt "
                            "showInputDialog prompt question questionInt readFileSync");
}

} // namespace guesswork::braces
