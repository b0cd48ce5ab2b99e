# Usage: Rscript peers.R TABLE.csv REPEATS PEER...
# Prints the median CPU seconds of each peer on a table whose outcome is in the columns `time` and `event`.
suppressMessages(library(survival))
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[1], stringsAsFactors = TRUE, na.strings = "")

jobs <- list(
  rpart = function() {
    tree <- rpart::rpart(Surv(time, event) ~ ., table, xval = 10)
    rpart::prune(tree, tree$cptable[which.min(tree$cptable[, "xerror"]), "CP"])
  },
  ctree = function() partykit::ctree(Surv(time, event) ~ ., table),
  ranger = function() {
    forest <- ranger::ranger(
      Surv(time, event) ~ ., table,
      num.trees = 100, min.bucket = 15, num.threads = 1, oob.error = FALSE, verbose = FALSE
    )
    predict(forest, table, num.threads = 1)
  }
)

for (peer in arguments[-(1:2)]) {
  for (package in switch(peer, ctree = c("partykit", "coin"), peer)) loadNamespace(package)
  seconds <- replicate(as.integer(arguments[2]), sum(system.time(jobs[[peer]]())[1:2]))
  cat(median(seconds), "\n")
}
