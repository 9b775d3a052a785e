# Compares an answer with the right one and with the usual mistakes, and says what it is.
make_check <- function(X, scaled, std_ddof, ddof, k, words) {
  X <- unname(X)
  n <- nrow(X)
  p <- ncol(X)
  close <- 1e-5
  by_column <- function(values, rows = n) rep(values, each = rows)
  means <- colMeans(X)
  centred <- X - by_column(means)
  stds <- sqrt(colSums(centred^2) / (n - std_ddof))
  other_stds <- sqrt(colSums(centred^2) / (n - 1 + std_ddof))
  units <- if (scaled) stds else rep(1, p)
  divisor <- n - ddof
  other_divisor <- n - 1 + ddof
  Z <- centred / by_column(units)
  spreads <- sqrt(colMeans(Z^2))
  parts <- svd(Z, nu = 0)
  values <- head(parts$d, n - 1)^2 / divisor
  vectors <- parts$v

  shape <- function(x) if (is.matrix(x)) dim(x) else length(x)
  has_shape <- function(x, wanted) identical(as.numeric(shape(x)), as.numeric(wanted))
  gap <- function(answer, target, unit) {
    if (has_shape(answer, shape(target))) max(abs(answer - target) / unit) else Inf
  }
  nearest <- function(answer, right, unit, usual) {
    own <- gap(answer, right, unit)
    # In a long table n and n - 1 give nearly the same, so the nearer one decides.
    if (own < close && own <= gap(answer, usual[["divisor"]], unit) + 1e-9) return("right")
    gaps <- sapply(usual, function(one) gap(answer, one, max(abs(one), 1e-300)))
    if (min(gaps) < close) return(names(usual)[which.min(gaps)])
    if (is.finite(own)) "wrong" else "shape"
  }
  # Each column's eigenvalue, if they are all eigenvectors of length 1 at right angles.
  stretches <- function(V) {
    if (nrow(V) != p || ncol(V) < length(values)) return(NULL)
    images <- crossprod(Z, Z %*% V) / divisor
    found <- colSums(V * images)
    upright <- gap(crossprod(V), diag(ncol(V)), 1) < close
    if (upright && gap(images, V * by_column(found, p), values[1]) < close) found
  }
  in_order <- function(V) gap(head(stretches(V), length(values)), values, values[1]) < close

  judge <- list(
    means = function(answer) {
      usual <- list(rows = rowMeans(X), "whole table" = mean(X), sums = colSums(X))
      nearest(drop(answer), means, stds, usual)
    },
    stds = function(answer) {
      rows <- sqrt(rowSums((X - rowMeans(X))^2) / (p - 1))
      usual <- list(divisor = other_stds, variances = stds^2, variances = other_stds^2,
                    rows = rows, rows = rows * sqrt((n - 1) / n), "whole table" = sd(X))
      nearest(drop(answer), stds, stds, usual)
    },
    Z = function(answer) {
      usual <- list("not centred" = X / by_column(units), "not centred" = X, transposed = t(Z),
                    "not centred" = matrix(scale(X, center = FALSE), n),
                    "whole table" = (X - mean(X)) / by_column(units),
                    recycled = (X - rep_len(means, n * p)) / rep_len(units, n * p),
                    recycled = centred / rep_len(units, n * p))
      usual <- c(usual, if (scaled) {
        list("not scaled" = centred, divisor = centred / by_column(other_stds),
             variances = centred / by_column(stds^2), brackets = X - by_column(means / stds))
      } else {
        list(scaled = centred / by_column(stds), scaled = centred / by_column(other_stds))
      })
      verdict <- nearest(answer, Z, by_column(spreads), usual)
      of_rows <- verdict == "wrong" && max(abs(rowSums(answer))) <= 1e-9 * max(abs(answer))
      if (of_rows) "rows" else verdict
    },
    C = function(answer) {
      if (!has_shape(answer, c(p, p)) && !has_shape(answer, rep(min(p, 10), 2))) {  # its corner
        return(if (has_shape(answer, c(n, n))) "rows" else "shape")
      }
      at <- seq_len(nrow(answer))
      sums <- crossprod(Z[, at])
      usual <- list(divisor = sums / other_divisor, "not divided" = sums,
                    "not centred" = crossprod(X[, at]) / divisor,
                    "not centred" = crossprod(X[, at] / by_column(stds[at])) / divisor)
      usual <- c(usual, if (scaled) {
        list("not scaled" = cov(X[, at]), "not scaled" = crossprod(centred[, at]) / n)
      } else {
        list(scaled = cor(X[, at]))
      })
      if (n == length(at)) usual <- c(usual, list(rows = tcrossprod(Z) / divisor, rows = cov(t(Z))))
      nearest(answer, sums / divisor, outer(spreads[at], spreads[at]), usual)
    },
    eigenvalues = function(answer) {
      count <- length(values)
      if (is.matrix(answer) || length(answer) < count || length(answer) > p) return("shape")
      usual <- list(roots = sqrt(values), roots = sqrt(values * divisor),
                    shares = values / sum(values), "not divided" = values * divisor,
                    divisor = values * divisor / other_divisor)
      verdict <- nearest(head(answer, count), values, values[1], usual)
      sorted <- head(sort(answer, decreasing = TRUE), count)
      if (verdict == "wrong" && gap(sorted, values, values[1]) < close) "unsorted" else verdict
    },
    eigenvectors = function(answer) {
      if (!is.matrix(answer)) return("shape")
      if (in_order(answer)) {
        vectors <<- answer  # the scores must follow the student's own signs
        return("right")
      }
      if (in_order(t(answer))) return("by row")
      if (!is.null(stretches(answer))) return("unsorted")
      if (!is.null(stretches(t(answer)))) return("by row")
      lengths <- by_column(pmax(sqrt(colSums(answer^2)), 1e-300), nrow(answer))
      if (!is.null(stretches(answer / lengths))) return("length")
      if (nrow(answer) != p || ncol(answer) < length(values)) return("shape")
      if (is.null(stretches(answer[p:1, , drop = FALSE]))) "wrong" else "rows moved"
    },
    scores = function(answer) {
      answer <- as.matrix(answer)
      V <- vectors[, seq_len(k), drop = FALSE]
      right <- Z %*% V
      usual <- list("not centred" = X %*% V, transposed = t(right), "all kept" = Z %*% vectors,
                    "not centred" = (X / by_column(stds)) %*% V, "not scaled" = centred %*% V,
                    last = Z %*% vectors[, tail(seq_len(ncol(vectors)), k), drop = FALSE])
      if (ncol(vectors) == p) usual[["by row"]] <- Z %*% t(vectors[seq_len(k), , drop = FALSE])
      signed <- function(scores) {  # each column may point either way
        if (!has_shape(scores, dim(answer))) return(scores)
        scores * by_column(ifelse(colSums(scores * answer) < 0, -1, 1), nrow(answer))
      }
      sizes <- sqrt(colMeans(right^2))
      nearest(answer, signed(right), by_column(sizes + 1e-3 * sizes[1]), lapply(usual, signed))
    }
  )

  function(...) {
    answers <- list(...)
    for (name in names(answers)) {
      answer <- answers[[name]]
      if (is.data.frame(answer)) answer <- as.matrix(answer)
      verdict <- if (is.null(answer)) {
        "unfilled"
      } else if (!is.numeric(answer) || !length(answer) || !all(is.finite(answer))) {
        "not numbers"
      } else {
        judge[[name]](unname(answer))
      }
      said <- words[c(paste(name, verdict), verdict)]
      cat(name, ": ", said[!is.na(said)][1], "\n", sep = "")
    }
  }
}
