domain: merge_request
actions:
  - name: review_analytics_list
    route: GET /analytics/code_review
    summary: Show how long a project's open merge requests have been in review
    keywords: code review analytics, slowest reviews, review time, stalled pull requests
    tier: premium
    list: merge_requests

entities:
  review_analytics:
    of: [AnalyticsCodeReviewMergeRequest]
    list: [iid, title, author.username, review_time, notes_count, approved_by.username, diff_stats, created_at]
