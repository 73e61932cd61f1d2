domain: achievement
summary: Achievements that a group awards to people, shown on their profiles
actions:
  - name: list
    graphql: AchievementList
    data: namespace.achievements
    summary: List the achievements that a group can award
    keywords: profile badges, trophies, recognitions, available awards
    list: achievements
    next: [achievement.award, achievement.recipients]
  - name: create
    graphql: AchievementCreate
    data: achievementsCreate.achievement
    summary: Define a new achievement in a group
    keywords: new profile badge, add trophy, set up recognition
    upload: avatar
    wrap: achievement
    params:
      namespace_id: {note: The group's id}
      file_path: {note: A local image for its avatar, aliases: [avatar_file_path]}
      content_base64: {note: The avatar image itself, aliases: [avatar_content_base64]}
      filename: {aliases: [avatar_filename]}
      avatar_content_type: {type: string, ignored: true}
    next: [achievement.award]
  - name: update
    graphql: AchievementUpdate
    data: achievementsUpdate.achievement
    summary: Rename an achievement or change its description
    keywords: edit profile badge, edit trophy, reword achievement
    upload: avatar
    wrap: achievement
    params:
      file_path: {note: A local image for its avatar, aliases: [avatar_file_path]}
      content_base64: {note: The avatar image itself, aliases: [avatar_content_base64]}
      filename: {aliases: [avatar_filename]}
      avatar_content_type: {type: string, ignored: true}
  - name: delete
    graphql: AchievementDelete
    data: achievementsDelete.achievement
    summary: Delete an achievement and every award of it
    keywords: remove profile badge, retire trophy, erase achievement
    destructive: true
    wrap: achievement
  - name: award
    graphql: AchievementAward
    data: achievementsAward.userAchievement
    summary: Give an achievement to a user
    keywords: grant profile badge, recognize contributor, reward someone, kudos
    wrap: user_achievement
    template: user_achievement
    params:
      achievement_id: {wire: input.achievementId, required: true}
      user_id: {wire: input.userId, required: true, role: user}
      award_message: {wire: input.awardMessage, note: At most 200 characters}
  - name: revoke
    graphql: AchievementRevoke
    data: achievementsRevoke.userAchievement
    summary: Take an achievement back from a user, keeping the record
    keywords: withdraw award, rescind profile badge, strip trophy
    destructive: true
    wrap: user_achievement
    template: user_achievement
    params:
      user_achievement_id: {note: 'The award''s id, from achievement.recipients or achievement.user_list'}
  - name: recipients
    graphql: AchievementRecipients
    data: namespace.achievements.nodes.0.userAchievements
    summary: List each award of one achievement, with who gave it and when
    keywords: who earned it, award history, winners
    list: user_achievements
    template: user_achievement
  - name: unique_users
    graphql: AchievementUniqueUsers
    data: namespace.achievements.nodes.0.uniqueUsers
    summary: List the people who hold an achievement, each once
    keywords: distinct recipients, holders, who has this profile badge
    rank: 0
    list: users
  - name: user_list
    graphql: UserAchievementList
    data: user.userAchievements
    summary: List the achievements that one user has earned
    keywords: my achievements, someone's awards, profile badges of a user, trophies won
    list: user_achievements
    template: user_achievement
  - name: user_achievement_update
    graphql: UserAchievementUpdate
    data: userAchievementsUpdate.userAchievement
    summary: Show or hide an awarded achievement on a profile, or edit its message
    keywords: hide profile badge, display award, accept achievement, award message
    rank: 0
    wrap: user_achievement
    template: user_achievement
    params:
      user_achievement_id:
        wire: input.userAchievementId
        required: true
        note: The award's id, from achievement.recipients or achievement.user_list
      show_on_profile: {wire: input.showOnProfile}
      award_message: {wire: input.awardMessage}
    any_of: [show_on_profile, award_message]
  - name: user_achievement_reorder
    graphql: UserAchievementReorder
    data: userAchievementPrioritiesUpdate
    summary: Set the order of the achievements on my profile
    keywords: sort profile badges, prioritize awards, feature an achievement first
    rank: 0
    params:
      user_achievement_ids: {note: First to last}
  - name: user_achievement_delete
    graphql: UserAchievementDelete
    data: userAchievementsDelete.userAchievement
    summary: Erase one award of an achievement, leaving no record
    keywords: awarded by mistake, delete award, remove profile badge from user
    rank: 0
    destructive: true
    wrap: user_achievement
    template: user_achievement
    params:
      user_achievement_id: {note: 'The award''s id, from achievement.recipients or achievement.user_list'}
entities:
  user_achievement:
    list: [id, achievement.name, user.username, awarded_by_user.username, award_message, show_on_profile, created_at, revoked_at]
